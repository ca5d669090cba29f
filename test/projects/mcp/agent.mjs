// Makes the calls in CALLS with the official client, and prints what each gave.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

const { CALLS, PROTOCOL = '2025-11-25', MCP_URL, MIRROR } = process.env
const real = ['--name', 'kb', '--', process.execPath, 'test/projects/mcp/over-stdio.mjs']
const args = ['dist/bin.js', 'mcp', ...(MIRROR ? ['--mirror', MIRROR] : real)]
const mode = PROTOCOL === '2025-11-25' ? 'legacy' : { pin: PROTOCOL }
const client = new Client({ name: 'agent', version: '1' }, { versionNegotiation: { mode } })
await client.connect(
  MCP_URL
    ? new StreamableHTTPClientTransport(new URL(MCP_URL))
    : new StdioClientTransport({ command: process.execPath, args }),
)
console.log(client.getNegotiatedProtocolVersion())
await client.listTools()
for (const [name, given] of JSON.parse(CALLS)) {
  const text = await client.callTool({ name, arguments: given }).then(
    ({ content }) => content[0].text,
    (error) => `failed: ${error.message}`,
  )
  console.log(JSON.stringify(text))
}
await client.close()
