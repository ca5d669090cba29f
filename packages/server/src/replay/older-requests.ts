// An export or a data folder from before requests were kept has only their effects. This is the migration for those.

import type { Fields, KeptRequest } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'

function encoded(query: string | Fields): string {
  if (typeof query === 'string') return query
  const params = new URLSearchParams()
  for (const [name, values] of Object.entries(query)) for (const value of [values].flat()) params.append(name, value)
  return String(params)
}

/** The head that an effect shows, if it came by HTTP. */
export function olderRequestOf(effect: Effect): KeptRequest | undefined {
  if ('request' in effect && effect.request) return { head: effect.request }
  if (!('method' in effect) || !effect.method) return undefined
  const { method, path = '', headers = {} } = effect
  const url = 'url' in effect ? effect.url : undefined
  return { head: { url, method, path, headers, query: encoded(('query' in effect && effect.query) || '') } }
}
