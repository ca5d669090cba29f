import type { ServesHttp, Sink, TakesCommands } from '@sinkbox/sink-kit'
import { scriptCommand } from './scripts.ts'

const OWN_PATH = /^\/mcp\/([0-9a-f]{32}|default)(?=\/|$)/

const mountFor = (key: string) => `/mcp/${key}`

const sink: Sink & ServesHttp & TakesCommands = {
  name: 'mcp',
  kinds: ['tool', 'tool_list', 'read', 'request'],
  providers: [{ name: 'mcp', keyHeaders: [] }],
  env: (key, { captureUrl }) => ({ SINKBOX_MCP_URL: captureUrl + mountFor(key) }),
  http: {
    passesOn: true,
    claims: ({ path }) => (OWN_PATH.test(path) && path.includes('/stdio/') ? 'by its own address' : undefined),
    keyOf: ({ path }) => OWN_PATH.exec(path)?.[1],
    mountFor,
    async decode(request, limits) {
      const path = request.path.replace(OWN_PATH, '')
      if (request.caller?.upstream) return (await import('./over-http.ts')).httpAttempt(request, path, limits)
      return (await import('./over-stdio.ts')).stdioAttempt(request, path, limits)
    },
    readdress: (head) => head,
  },
  commands: [scriptCommand],
}

export const createSink = () => sink
