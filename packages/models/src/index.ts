import type { ServesHttp, Sink } from '@sinkbox/sink-kit'
import { PROVIDER } from './provider.ts'

const OWN_PATH = /^\/model\/(?:[0-9a-f]{32}|default)/

/** It has no address of its own. A request comes here only by a host that is mapped to it. */
const sink: Sink & ServesHttp = {
  name: 'model',
  kinds: ['model', 'read', 'request'],
  providers: [PROVIDER],
  env: () => ({}),
  http: {
    passesOn: true,
    claims: () => undefined,
    keyOf: () => undefined,
    mountFor: (key) => `/model/${key}`,
    async decode(request, limits) {
      const { modelAttempt } = await import('./attempt.ts')
      return modelAttempt(request, request.path.replace(OWN_PATH, ''), limits)
    },
    readdress: (head) => head,
  },
}

export const createSink = () => sink
