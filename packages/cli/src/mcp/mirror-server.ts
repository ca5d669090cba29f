// An MCP server whose tools are a mirror's. It runs behind `sinkbox mcp`, as any other server does.
import { type CallToolResult, Server, type Tool } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { InputError, isPlainObject, stringifyJson, tryParseJson, valueAt } from '@sinkbox/core'

/** `url` is the mirror's own. */
async function toolsAt(url: string): Promise<Tool[]> {
  const answer = await fetch(`${url}/$tools`)
  const body = tryParseJson(await answer.text())
  if (!answer.ok)
    throw new InputError(String(valueAt(body, 'error.message') ?? `The sandbox answered ${answer.status}.`))
  if (!Array.isArray(body) || body.length === 0)
    throw new InputError('That mirror has no tools. Make one with: sinkbox mirror --mcp -- <command>')
  return body as unknown as Tool[]
}

async function call(url: string, name: string, given: unknown): Promise<CallToolResult> {
  const answer = await fetch(`${url}/$tools/${encodeURIComponent(name)}`, {
    method: 'POST',
    body: stringifyJson(given ?? {}),
  })
  const text = await answer.text()
  const body: unknown = JSON.parse(text || '{}')
  return {
    content: [{ type: 'text', text }],
    ...(answer.ok ? isPlainObject(body) && { structuredContent: body } : { isError: true }),
  }
}

export async function serveMirror(name: string, url: string): Promise<void> {
  const tools = await toolsAt(url)
  serveStdio(() => {
    const server = new Server({ name, version: '1' }, { capabilities: { tools: {} } })
    server.setRequestHandler('tools/list', () => ({ tools }))
    server.setRequestHandler('tools/call', ({ params }) => call(url, params.name, params.arguments))
    return server
  })
}
