// A mail that can be accepted before it is read.
import type { Mail } from '../mail.ts'

/** A larger mail is read at once, so that no slice of the backlog takes long. */
const MOST_BYTES = 256 * 1024

/** Whether no limit could refuse it. Each level of MIME takes a `Content-` header, so they bound its depth. */
export function canWait(raw: Uint8Array, maxDepth: number): boolean {
  if (raw.length > MOST_BYTES) return false
  const text = Buffer.from(raw.buffer, raw.byteOffset, raw.length).toString('latin1')
  return (text.match(/content-/gi)?.length ?? 0) < maxDepth
}

/** All that the envelope says. */
export function mailOfEnvelope({ from, to }: { from: string; to: string[] }): Mail {
  return { ...NOTHING_READ, envelopeFrom: from, to }
}

/** A long backlog shares these empty lists. */
const NOTHING_READ: Mail = {
  from: '',
  envelopeFrom: '',
  to: [],
  cc: [],
  bcc: [],
  replyTo: [],
  subject: '',
  text: '',
  html: '',
  visibleText: '',
  links: [],
  anchors: [],
  codes: [],
  warnings: [],
  attachments: [],
  headers: {},
}
