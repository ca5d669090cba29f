import { toAttachment, toFields } from '@sinkbox/core'
import libmime from 'libmime'
import { addressesIn, copiesAmong } from '../addresses.ts'
import { type Mail, readBodies } from '../mail.ts'
import { type Part, splitParts, textOf } from './parts.ts'
import { repair } from './repair.ts'

/** Reads a MIME message as its recipient would. It never rejects: what is odd becomes a warning. */
export async function readMail(envelope: { from: string; to: string[] }, raw: Uint8Array, maxDepth: number) {
  const repaired = repair(Buffer.from(raw.buffer, raw.byteOffset, raw.length))
  const { headers, parts, warnings, tooDeep } = await splitParts(repaired.bytes, maxDepth)
  const valuesOf = (name: string) => headers.filter(([key]) => key === name).map(([, value]) => value)
  const addressesOf = (name: string) => valuesOf(name).flatMap(addressesIn)

  const isBody = (part: Part) => !part.attached && ['text/plain', 'text/html'].includes(part.contentType)
  const bodyOf = (type: string) =>
    parts
      .filter((part) => isBody(part) && part.contentType === type)
      .map(textOf)
      .join('\n')
  const files = parts.filter((part) => !isBody(part))
  const subject = libmime.decodeWords(valuesOf('subject')[0] ?? '')
  const bodies = readBodies(subject, bodyOf('text/plain'), bodyOf('text/html'))

  const mail: Mail = {
    from: addressesOf('from')[0] ?? envelope.from,
    envelopeFrom: envelope.from,
    to: envelope.to,
    ...copiesAmong(envelope.to, { to: addressesOf('to'), cc: addressesOf('cc') }),
    replyTo: addressesOf('reply-to'),
    ...bodies,
    attachments: files.map((part) => {
      const { filename = '', contentType, contentId, bytes } = part
      return toAttachment({ filename, contentType, contentId, bytes }, () => textOf(part))
    }),
    headers: toFields(headers.map(([name, value]) => [name, libmime.decodeWords(value)])),
    warnings: [...repaired.warnings, ...warnings, ...bodies.warnings],
  }
  return { mail, tooDeep, attachments: files.map(({ bytes }) => bytes) }
}
