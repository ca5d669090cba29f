import { lazy, remembered } from '@sinkbox/core'
import type { DeclaresNames, KeepsState, ServesHttp, Sink } from '@sinkbox/sink-kit'
import type { Mirror } from './mirror.ts'
import { mountFor, OWN_PATH } from './paths.ts'
import { namesOf } from './route-names.ts'
import { loadWorld, saveWorld, stateOf, storesOf, worldShape } from './world.ts'

const loadServe = lazy(() => import('./serve.ts'))

const namesIn = remembered(({ file }: Mirror) => {
  const all = Object.entries(file.routes)
    .map(([name, route]) => namesOf(name, route))
    .filter(({ actions }) => actions.length > 0)
  return {
    collections: [...new Set([...Object.keys(file.resources), ...all.map(({ collection }) => collection)])],
    actions: [...new Set(all.flatMap(({ actions }) => actions))],
  }
})

export const mirrorSink: Sink & ServesHttp & KeepsState & DeclaresNames = {
  name: 'mirror',
  kinds: ['record', 'read'],
  providers: [
    {
      name: 'mirror',
      keyHeaders: ['authorization', 'x-api-key', 'api-key', 'x-auth-token'],
      takesIdempotencyKey: () => true,
    },
  ],
  env: (key, { captureUrl }) => ({ MIRRORS_URL: captureUrl + mountFor(key) }),
  http: {
    claims: ({ path }) => (OWN_PATH.test(path) ? 'by its own address' : undefined),
    keyOf: ({ path }) => OWN_PATH.exec(path)?.[1],
    mountFor,
    placesIn: (transaction) => storesOf(transaction).map(({ name }) => name),
    decode: async (request, limits) => (await loadServe()).mirrorAttempt(request, limits),
    readdress: (head, _effect, { key }) => ({ ...head, path: mountFor(key) + head.path.replace(OWN_PATH, '/') }),
  },
  world: { shape: worldShape, load: loadWorld, save: saveWorld },
  state: stateOf,
  names(transaction) {
    const stores = storesOf(transaction)
    const all = stores.map(({ mirror }) => namesIn(mirror))
    const action = ['create', 'update', 'delete', ...all.flatMap(({ actions }) => actions)]
    return {
      record: {
        mirror: stores.map(({ name }) => name),
        collection: all.flatMap(({ collections }) => collections),
        action,
      },
    }
  },
}
