// A mail that comes as JSON. It is made into MIME, and then takes the way of one that came by SMTP.
import { InputError, quote } from '@sinkbox/core'
import { type OwnCall, type OwnReply, type OwnRoute, pastLimit, sampleOf } from '@sinkbox/sink-kit'
import MailComposer from 'nodemailer/lib/mail-composer'
import * as z from 'zod'
import { smtpAttempt } from '../../smtp/smtp-attempt.ts'
import { idOf } from '../mailbox.ts'
import { bodyOf, caseBlind, json, textList } from './route.ts'

const blank = z.string().default('')
const address = z
  .string()
  .regex(/^[^\s@<>(),;:"]+@[^\s@<>(),;:"]+$/, { error: ({ input }) => `${quote(String(input))} is not an address.` })
const person = caseBlind({ Email: address, Name: blank }).transform(({ Email, Name }) => ({
  address: Email,
  name: Name,
}))
const people = z.array(person).default([])

const sendRequest = caseBlind({
  From: person,
  To: people,
  Cc: people,
  Bcc: z.array(address).default([]),
  ReplyTo: people,
  Subject: blank,
  Text: blank,
  HTML: blank,
  Headers: z.record(z.string(), z.string()).default({}),
  Tags: textList,
  Attachments: z
    .array(caseBlind({ Content: z.base64(), Filename: z.string().min(1), ContentType: blank, ContentID: blank }))
    .default([]),
})

const OWN_HEADERS = /^(?:from|to|cc|bcc|reply-to|subject|content-type|content-transfer-encoding|mime-version)$/i

async function compose(call: OwnCall) {
  const { From, To, Cc, Bcc, ReplyTo, Subject, Text, HTML, Headers, Tags, Attachments } = await bodyOf(
    call,
    sendRequest,
  )
  const to = [...new Set([...[...To, ...Cc].map((each) => each.address), ...Bcc])]
  if (to.length === 0) throw new InputError('The message has no recipient.')
  const taken = Object.keys(Headers).find((name) => OWN_HEADERS.test(name.trim()))
  if (taken) throw new InputError(`The header ${quote(taken)} can't be set through "Headers".`)
  const composer = new MailComposer({
    from: From,
    to: To,
    cc: Cc,
    replyTo: ReplyTo,
    subject: Subject,
    // In base64, a body keeps its line endings and gains none.
    text: Text && { content: Text, contentTransferEncoding: 'base64' },
    html: HTML && { content: HTML, contentTransferEncoding: 'base64' },
    headers: { ...Headers, ...(Tags.length > 0 && { 'X-Tags': Tags.join(', ') }) },
    attachments: Attachments.map(({ Content, Filename, ContentType, ContentID }) => ({
      content: Buffer.from(Content, 'base64'),
      filename: Filename,
      contentType: ContentType || undefined,
      cid: ContentID || undefined,
      contentDisposition: ContentID ? 'inline' : 'attachment',
    })),
  })
  return { envelope: { from: From.address, to }, raw: await composer.compile().build() }
}

async function send(call: OwnCall): Promise<OwnReply> {
  const { intake, limits } = call.server
  const flight = intake.open()
  flight.begin()
  flight.identify(call.sandbox.key, 'recipients')
  try {
    const { envelope, raw } = await compose(call)
    const refusal =
      (raw.length > limits.maxMailBytes && pastLimit('The message', limits.maxMailBytes, 'bytes')) ||
      (envelope.to.length > limits.maxRecipients && pastLimit('The message', limits.maxRecipients, 'recipients')) ||
      (await flight.reserve(raw))
    const { reply, manner } = await flight.submit(
      await smtpAttempt(envelope, refusal ? sampleOf(raw) : raw, limits.maxDepth),
      refusal,
    )
    if (manner !== 'whole') return json({ Error: 'A fault has withheld the answer.' }, 502)
    return reply.logged ? json({ ID: idOf(reply.logged) }) : json({ Error: `${reply.code} ${reply.text}` }, 400)
  } catch (error) {
    if (error instanceof InputError) return json({ Error: error.message }, 400)
    throw error
  } finally {
    flight.end()
  }
}

export const sendRoute: OwnRoute = { method: 'POST', path: '/api/v1/send', handle: send }
