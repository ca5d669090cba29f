import { type Attempt, quote, type Refusal } from '@sinkbox/core'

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
  'too-large': 552,
  malformed: 554,
  unavailable: 451,
}

export async function smtpAttempt(envelope: Envelope, raw: Uint8Array): Promise<Attempt<SmtpReply>> {
  // The MIME libraries load with the first mail, off the start-up path.
  const { readMail } = await import('../mime/read-mail.ts')
  const { mail, attachments } = await readMail(envelope, raw)
  const odd = envelope.to.filter((address) => !/^[^\s@<>]+@[^\s@<>]+$/.test(address))
  const warnings = [
    ...odd.map((address) => `The recipient ${quote(address)} is not a valid address.`),
    ...mail.warnings,
  ]
  return {
    apply(transaction) {
      const draft = { kind: 'email', provider: 'smtp', action: 'send', ...mail, warnings } as const
      const { id } = transaction.record(draft, { raw, attachments })
      return { code: 250, text: `OK: queued as ${id}` }
    },
    refuse: ({ cause, message }) => ({ code: REFUSAL_CODES[cause], text: message }),
  }
}
