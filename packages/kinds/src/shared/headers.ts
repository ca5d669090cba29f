// Which headers say something about a run.

import type { Fields } from '@sinkbox/core'

/** Headers that the transport or an SDK sets, or that restate a field. */
const PLUMBING =
  /^(?:host|connection|keep-alive|te|expect|via|cookie|date|received|return-path|message-id|mime-version|from|to|cc|bcc|reply-to|subject|x-mailer|baggage|b3|(?:content|accept|transfer|sec|proxy|x-forwarded|x-b3|x-datadog|x-stainless|(?:x-)?(?:stripe|amz|amzn|twilio))(?:-.*)?)$/
/** Headers that are made anew for each request. */
const PER_REQUEST =
  /user-agent|digest|timestamp|nonce|trace|idempotency|delivery|-time$|(?:request|correlation|span|event|webhook|svix)-id$/
/** Headers whose values differ between runs, but which must not go missing. */
const PROOF = /authorization|signature|hmac|token|api-?key/

export function steadyHeaders(headers: Fields): [string, unknown][] {
  return Object.entries(headers)
    .filter(([name]) => PROOF.test(name) || !(PLUMBING.test(name) || PER_REQUEST.test(name)))
    .map(([name, value]) => [`headers.${name}`, PROOF.test(name) ? '(present)' : value])
}
