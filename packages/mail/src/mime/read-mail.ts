import { comparableAddress, toFields } from '@sinkbox/core'
import libmime from 'libmime'
import addressParser from 'nodemailer/lib/addressparser'
import { type Mail, readBodies } from '../mail.ts'
import { type Part, splitParts, textOf } from './parts.ts'
import { repair } from './repair.ts'

/** Reads a MIME message as its recipient would. It never rejects: what is odd becomes a warning. */
export async function readMail(envelope: { from: string; to: string[] }, raw: Uint8Array, maxDepth: number) {
  const repaired = repair(Buffer.from(raw.buffer, raw.byteOffset, raw.length))
  const { headers, parts, warnings, tooDeep } = await splitParts(repaired.bytes, maxDepth)
  const valuesOf = (name: string) => headers.filter(([key]) => key === name).map(([, value]) => value)
  const addressesIn = (name: string) =>
    valuesOf(name).flatMap((value) => addressParser(value, { flatten: true }).flatMap(({ address }) => address || []))
  const namedIn = (name: string) => {
    const named = new Set(addressesIn(name).map(comparableAddress))
    return (recipient: string) => named.has(comparableAddress(recipient))
  }
  const [inTo, inCc] = [namedIn('to'), namedIn('cc')]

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
    from: addressesIn('from')[0] ?? envelope.from,
    envelopeFrom: envelope.from,
    to: envelope.to,
    cc: envelope.to.filter(inCc),
    bcc: envelope.to.filter((recipient) => !inTo(recipient) && !inCc(recipient)),
    replyTo: addressesIn('reply-to'),
    ...bodies,
    attachments: files.map(({ filename = '', contentType, contentId, bytes }) => ({
      filename,
      contentType,
      contentId,
      size: bytes.length,
    })),
    headers: toFields(headers.map(([name, value]) => [name, libmime.decodeWords(value)])),
    warnings: [...repaired.warnings, ...warnings, ...bodies.warnings],
  }
  return { mail, tooDeep, attachments: files.map(({ bytes }) => bytes) }
}
