import type { Fields } from './fields.ts'

/** Where most services take a credential. A provider names its own headers besides. */
const USUAL =
  /^(?:(?:proxy-)?authorization|cookie|x-api-key|api-key|x-auth-token|x-amz-security-token|x-postmark-\w+-token)$/

type WithHeaders = { headers?: Fields; request?: { headers: Fields } }

const isCredential = (name: string, keyHeaders: readonly string[]) => USUAL.test(name) || keyHeaders.includes(name)

export function maskedValue(value: unknown): string {
  return `${/^(?:basic|bearer) /i.exec(String(value))?.[0] ?? ''}[masked]`
}

/** For a sink that must never store its provider's key. Any other credential stays, for the `secrets` gate to find. */
export function withoutKey(headers: Fields, keyHeaders: readonly string[]): Fields {
  const isKey = (name: string) => keyHeaders.includes(name) && !Array.isArray(headers[name])
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, isKey(name) ? maskedValue(value) : value]),
  )
}

function maskedHeaders(headers: Fields, keyHeaders: readonly string[]): Fields {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, isCredential(name, keyHeaders) ? maskedValue(value) : value]),
  )
}

/** An effect or a head with its credential headers hidden, for what people share: pages, reports, exports. */
export function masked<E extends WithHeaders>(effect: E, keyHeaders: readonly string[]): E {
  const { headers, request } = effect
  return {
    ...effect,
    ...(headers && { headers: maskedHeaders(headers, keyHeaders) }),
    ...(request && { request: { ...request, headers: maskedHeaders(request.headers, keyHeaders) } }),
  }
}

/** The values that `masked` hides. */
export function credentialsIn({ headers, request }: WithHeaders, keyHeaders: readonly string[]): string[] {
  const all = [headers, request?.headers].flatMap((fields) => Object.entries(fields ?? {}))
  return all.flatMap(([name, value]) => (isCredential(name, keyHeaders) ? value : []))
}
