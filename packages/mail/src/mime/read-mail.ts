import { toFields, type Unread } from '@sinkbox/core'
import { pastLimit, toAttachment } from '@sinkbox/sink-kit'
import libmime from 'libmime'
import { addressesIn, copiesAmong } from '../addresses.ts'
import { type Mail, readBodies } from '../mail.ts'
import { charsetIn, isInlineText, sortParts, textOf } from './parts.ts'
import { repair } from './repair.ts'
import { splitParts } from './split.ts'

/** Reads a MIME message as its recipient would. It never rejects: what is odd becomes a warning. */
export async function readMail(envelope: { from: string; to: string[] }, raw: Uint8Array, maxDepth: number) {
  const repaired = repair(Buffer.from(raw.buffer, raw.byteOffset, raw.length))
  const { headers, parts, tooDeep, unsplit } = await splitParts(repaired.bytes, maxDepth)
  const valuesOf = (name: string) => headers.filter(([key]) => key === name).map(([, value]) => value)
  const addressesOf = (name: string) => valuesOf(name).flatMap(addressesIn)

  const { bodies: bodyParts, files } = sortParts(parts)
  const texts = bodyParts.map((part) => ({ type: part.contentType, ...textOf(part) }))
  const undecoded = texts.find(({ unread }) => unread)?.unread
  const flaw = undecoded && `A part of its body did not decode. ${undecoded}`
  const bodyOf = (type: string) =>
    texts
      .filter((part) => part.type === type)
      .map(({ text }) => text)
      .join('\n')
  const subject = libmime.decodeWords(valuesOf('subject')[0] ?? '')
  const { unreadStyles, excess, ...bodies } = readBodies(subject, bodyOf('text/plain'), bodyOf('text/html'))

  const mail: Mail = {
    from: addressesOf('from')[0] ?? envelope.from,
    envelopeFrom: envelope.from,
    to: envelope.to,
    ...copiesAmong(envelope.to, { to: addressesOf('to'), cc: addressesOf('cc') }),
    replyTo: addressesOf('reply-to'),
    ...bodies,
    attachments: files.map((part) => {
      const { filename = '', contentType, contentId, bytes, unread } = part
      return toAttachment({
        filename,
        contentType,
        contentId,
        bytes,
        charset: charsetIn(part),
        ...(unread && { unread }),
        ...(isInlineText(part) && { isShownInline: true }),
      })
    }),
    headers: toFields(headers.map(([name, value]) => [name, libmime.decodeWords(value)])),
    warnings: [...repaired.warnings, ...[unsplit, flaw].flatMap((reason) => reason ?? []), ...bodies.warnings],
  }
  const isGarbled = Object.values(mail.headers).some((value) => String(value).includes('\ufffd'))
  const gaps: Unread = {
    text: unsplit ?? flaw,
    attachments: unsplit,
    styles: unreadStyles,
    encoding: parts.find(({ unread }) => unread)?.unread,
    headers: isGarbled ? 'A header did not decode.' : undefined,
  }
  const unread = Object.values(gaps).some(Boolean) ? gaps : undefined
  return {
    mail,
    unread,
    excess: tooDeep ? pastLimit('The MIME structure', maxDepth, 'levels') : excess,
    attachments: files.map(({ bytes }): Uint8Array => bytes),
  }
}
