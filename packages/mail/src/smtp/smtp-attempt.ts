import { type Attempt, lazy, pastLimit, quote, type Refusal } from '@sinkbox/core'

export interface Envelope {
  from: string
  to: string[]
}

export interface SmtpReply {
  code: number
  text: string
}

const REFUSAL_CODES: Record<Refusal['cause'], number> = {
  closed: 550,
  blocked: 550,
  'too-large': 552,
  malformed: 554,
  unavailable: 451,
  error: 451,
  'rate-limit': 450,
}

/** The MIME libraries load with the first mail, off the start-up path. */
const loadMime = lazy(() => import('../mime/read-mail.ts'))

export async function smtpAttempt(envelope: Envelope, raw: Uint8Array, maxDepth: number): Promise<Attempt<SmtpReply>> {
  const { readMail } = await loadMime()
  const { mail, attachments, tooDeep } = await readMail(envelope, raw, maxDepth)
  const odd = envelope.to.filter((address) => !/^[^\s@<>]+@[^\s@<>]+$/.test(address))
  const warnings = [
    ...odd.map((address) => `The recipient ${quote(address)} is not a valid address.`),
    ...mail.warnings,
  ]
  return {
    recipients: envelope.to,
    excess: tooDeep ? pastLimit('The MIME structure', maxDepth, 'levels') : undefined,
    apply(transaction) {
      const draft = { kind: 'email', provider: 'smtp', action: 'send', ...mail, warnings } as const
      const { id } = transaction.record(draft, { raw, attachments })
      return { code: 250, text: `OK: queued as ${id}` }
    },
    refuse: ({ cause, status, message, retryAfter }) => ({
      code: status ?? REFUSAL_CODES[cause],
      text: retryAfter === undefined ? message : `${message}. Try again in ${retryAfter} s.`,
    }),
  }
}

/** One recipient, as RCPT TO names it before there is any message. */
export async function recipientAttempt(from: string, recipient: string): Promise<Attempt<SmtpReply>> {
  return { ...(await smtpAttempt({ from, to: [recipient] }, new Uint8Array(), 1)), recipient }
}
