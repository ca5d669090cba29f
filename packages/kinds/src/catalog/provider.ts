import type { Effect } from './catalog.ts'

/** What the server and the gates need to know about a provider. Its sink declares it. */
export interface Provider {
  /** As its effects have it in `provider`. */
  name: string
  /** The headers, in lower case, in which it takes its own key. They are masked, and a key there is no leak. */
  keyHeaders: readonly Lowercase<string>[]
  /** Whether this write can have an idempotency key, so that the `idempotencyKeys` gate asks for one. */
  takesIdempotencyKey?(effect: Effect): boolean
  /** What is wrong with this write's key, if it is one that the provider's SDK made up. */
  faultInKey?(effect: Effect, key: string): string | undefined
  /** For the download of a raw body. `bin` unless given. */
  rawExtension?: string
}

export function providerOf(
  providers: readonly Provider[],
  { provider }: Pick<Effect, 'provider'>,
): Provider | undefined {
  return providers.find(({ name }) => name === provider)
}
