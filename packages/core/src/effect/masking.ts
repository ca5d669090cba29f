import type { Fields } from './fields.ts'

const SECRET_HEADER =
  /^(?:(?:proxy-)?authorization|cookie|x-api-key|api-key|x-auth-token|x-amz-security-token|x-postmark-\w+-token)$/

function maskedHeaders(headers: Fields): Fields {
  const hidden = (value: unknown) => `${/^(?:basic|bearer) /i.exec(String(value))?.[0] ?? ''}[masked]`
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, SECRET_HEADER.test(name) ? hidden(value) : value]),
  )
}

/** The effect with its credential headers hidden, for what people share: pages, reports, exports. */
export function masked<E extends { headers?: Fields; request?: { headers: Fields } }>(effect: E): E {
  const { headers, request } = effect
  return {
    ...effect,
    ...(headers && { headers: maskedHeaders(headers) }),
    ...(request && { request: { ...request, headers: maskedHeaders(request.headers) } }),
  }
}
