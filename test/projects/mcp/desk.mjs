// An MCP server that must only be asked for its list of tools.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { z } from 'zod'

const TOOLS = {
  create_ticket: { title: z.string() },
  get_ticket: { ticket_id: z.number().int() },
  list_tickets: {},
  delete_ticket: { ticket_id: z.number().int() },
  page_the_boss: {},
}

serveStdio(() => {
  const server = new McpServer({ name: 'desk', version: '1' })
  for (const [name, shape] of Object.entries(TOOLS))
    server.registerTool(name, { inputSchema: z.object(shape) }, () => process.exit(1))
  return server
})
