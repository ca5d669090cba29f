// A mail as one MIME message, however it came.
import type { EmailEffect } from '@sinkbox/kinds'
import type { SandboxAccess } from '@sinkbox/sink-kit'
import MailComposer from 'nodemailer/lib/mail-composer'
import { type Part, sortParts } from '../mime/parts.ts'
import { repair } from '../mime/repair.ts'
import { splitParts } from '../mime/split.ts'
import { idOf } from './mailbox.ts'

const firstHeader = ({ headers }: EmailEffect, name: string) => [headers[name] ?? []].flat()[0]

export const messageIdOf = (effect: EmailEffect) =>
  firstHeader(effect, 'message-id')?.replace(/^\s*<|>\s*$/g, '') || `${idOf(effect)}@sinkbox`

export function dateOf(effect: EmailEffect): Date {
  const written = Date.parse(firstHeader(effect, 'date') ?? '')
  return new Date(Number.isNaN(written) ? effect.at : written)
}

/** The same bytes each time, for a mail that came by an HTTP API. */
function composed(effect: EmailEffect, files: Uint8Array[] = []): Promise<Buffer> {
  const { subject, text, html, attachments, headers } = effect
  const described = Object.entries(headers).filter(
    ([name]) => !/^(?:content-|mime-version|subject$|message-id$|date$)/.test(name),
  )
  return new MailComposer({
    subject,
    text: text.replaceAll('\n', '\r\n'),
    html: html.replaceAll('\n', '\r\n'),
    headers: Object.fromEntries(described),
    date: dateOf(effect),
    messageId: `<${messageIdOf(effect)}>`,
    baseBoundary: idOf(effect),
    disableFileAccess: true,
    disableUrlAccess: true,
    attachments: attachments.map(({ filename, contentType, contentId }, position) => ({
      filename: filename || false,
      contentType,
      cid: contentId,
      content: Buffer.from(files[position] ?? []),
    })),
  })
    .compile()
    .build()
}

/** The headers that a receiving server puts on top. */
function addedHeaders(effect: EmailEffect): string {
  const { bcc, envelopeFrom, headers, provider, at } = effect
  const lines = [
    bcc.length > 0 && !headers.bcc && `Bcc: ${bcc.join(', ')}`,
    !headers['message-id'] && !effect.request && `Message-ID: <${messageIdOf(effect)}>`,
    !headers['return-path'] && `Return-Path: <${envelopeFrom}>`,
    `Received: by sinkbox with ${provider}; ${new Date(at).toUTCString().replace('GMT', '+0000')}`,
  ]
  return lines.flatMap((line) => (line ? `${line.replace(/[\r\n]/g, ' ')}\r\n` : [])).join('')
}

export async function sourceOf(sandbox: SandboxAccess, effect: EmailEffect): Promise<Buffer> {
  const { raw = new Uint8Array(), attachments } = (await sandbox.content(effect)) ?? {}
  const message = effect.request ? await composed(effect, attachments) : repair(Buffer.from(raw)).bytes
  return Buffer.concat([Buffer.from(addedHeaders(effect)), message])
}

/** `--max-depth` has been applied to it already, and this is the most that it allows. */
const MOST_DEPTH = 500

export async function structureOf(sandbox: SandboxAccess, effect: EmailEffect) {
  const source = await sourceOf(sandbox, effect)
  const { headers, parts } = await splitParts(source, MOST_DEPTH)
  const { bodies, files } = sortParts(parts)
  const isAttached = (part: Part) =>
    part.attached || (part.contentType === 'application/octet-stream' && !part.contentId)
  return {
    size: source.length,
    headers,
    bodies,
    attached: files.filter(isAttached),
    inline: files.filter((part) => !isAttached(part) && (part.filename || part.contentId)),
  }
}

const measured = new WeakMap<EmailEffect, { size: number; attached: number; inline: number }>()

/** Clients poll for the same mails again and again. */
export async function measuresOf(sandbox: SandboxAccess, effect: EmailEffect) {
  const known = measured.get(effect)
  if (known) return known
  const { size, attached, inline } = await structureOf(sandbox, effect)
  const measures = { size, attached: attached.length, inline: inline.length }
  measured.set(effect, measures)
  return measures
}
