import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { InputError, printable } from '@sinkbox/core'
import type { Tool } from '@sinkbox/mirror-maker'

const MOST_PAGES = 100

/** Starts an MCP server, asks for its tools, and stops it. */
export async function listTools([command = '', ...args]: string[]): Promise<Tool[]> {
  const client = new Client({ name: 'sinkbox', version: '1' })
  try {
    await client.connect(new StdioClientTransport({ command, args, env: process.env as Record<string, string> }))
    const tools: Tool[] = []
    let cursor: string | undefined
    for (let page = 0; page < MOST_PAGES && (page === 0 || cursor); page++) {
      const answer = await client.listTools(cursor ? { cursor } : undefined)
      tools.push(...(answer.tools as Tool[]))
      cursor = answer.nextCursor
    }
    return tools
  } catch (error) {
    throw new InputError(`Cannot list the tools of ${command}: ${printable((error as Error).message)}`)
  } finally {
    await client.close()
  }
}
