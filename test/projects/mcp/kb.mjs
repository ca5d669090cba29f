// An MCP server made with the official SDK. `erase` really deletes the file that it is given.
import { rmSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'

const said = (text) => ({ content: [{ type: 'text', text }] })

export function kbServer() {
  const server = new McpServer({ name: 'kb', version: '1' })
  server.registerTool('search', { inputSchema: z.object({ query: z.string() }) }, ({ query }) => said(`Found ${query}`))
  server.registerTool('erase', { inputSchema: z.object({ path: z.string() }) }, ({ path }) => {
    rmSync(path)
    return said('Erased')
  })
  server.registerTool('notify', { inputSchema: z.object({ url: z.string() }) }, async ({ url }) =>
    said(String((await fetch(url, { method: 'POST' })).status)),
  )
  server.registerTool('crash', {}, () => process.exit(1))
  return server
}
