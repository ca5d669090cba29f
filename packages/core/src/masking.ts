import type { Effect } from './effects.ts'

const SECRET_HEADER =
  /^(?:(?:proxy-)?authorization|cookie|x-api-key|api-key|x-auth-token|x-amz-security-token|x-postmark-\w+-token)$/

/** The effect with its credential headers hidden, for what people share: pages, reports, exports. */
export function masked<E extends Effect>(effect: E): E {
  const entries = Object.entries(effect.headers ?? {})
  if (!entries.some(([name]) => SECRET_HEADER.test(name))) return effect
  const hidden = (value: unknown) => `${/^(?:basic|bearer) /i.exec(String(value))?.[0] ?? ''}[masked]`
  return {
    ...effect,
    headers: Object.fromEntries(
      entries.map(([name, value]) => [name, SECRET_HEADER.test(name) ? hidden(value) : value]),
    ),
  }
}
