import type { DeclaresNames, KeepsState, ServesHttp, Sink } from '@sinkbox/sink-kit'
import { rulesOf } from './collections.ts'
import { OWN_PATH, recordsAttempt } from './serve.ts'
import { loadWorld, saveWorld, stateOf, worldShape } from './world.ts'

const mountFor = (key: string) => `/records/${key}`

export const recordsSink: Sink & ServesHttp & KeepsState & DeclaresNames = {
  name: 'records',
  kinds: ['record', 'read'],
  providers: [{ name: 'records', keyHeaders: [], takesIdempotencyKey: () => true }],
  env: (key, { captureUrl }) => ({ RECORDS_URL: captureUrl + mountFor(key) }),
  http: {
    claims: ({ path }) => (OWN_PATH.test(path) ? 'by its own address' : undefined),
    keyOf: ({ path }) => OWN_PATH.exec(path)?.[1],
    mountFor,
    decode: recordsAttempt,
    readdress: (head, _effect, { key }) => ({ ...head, path: mountFor(key) + head.path.replace(OWN_PATH, '/') }),
  },
  world: { shape: worldShape, load: loadWorld, save: saveWorld },
  state: stateOf,
  names(transaction) {
    const all = rulesOf(transaction).all()
    const actions = ['create', 'update', 'delete', ...all.flatMap(({ actions = {} }) => Object.keys(actions))]
    return { record: { collection: all.map(({ name }) => name), action: actions } }
  },
}
