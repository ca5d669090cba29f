import { unreadIn } from '../effect/unread.ts'
import type { Attachment, EmailEffect } from '../effects.ts'
import { isPlainObject, stringsIn } from '../json.ts'
import type { Doubt } from '../match/answer.ts'
import { ALL, type Field, field, type Gap, jsonField } from '../match/fields.ts'
import { textFields } from '../match/text-fields.ts'
import type { EmailClauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { comparableAddress, foldText, listed, quote } from '../text.ts'
import { attachmentFields, attachmentMembers } from './attachments.ts'
import { commonFields, joined, recipient, unreadText } from './common.ts'
import type { KindSpec } from './kind.ts'
import { linkAndCodeFields } from './links.ts'

const unreadBody = unreadIn('body')
const unreadStyles = unreadIn('styles')
const unreadHeaders = unreadIn('headers', 'body')

/** Parts that some mail client shows as the message itself. */
const OTHER_BODIES = /^text\/(?:x-amp-html|watch-html|enriched|richtext)$|pkcs7-mime$|pgp-encrypted$|ms-tnef$/

function unrendered({ template }: EmailEffect): Doubt | undefined {
  if (!template) return undefined
  return {
    reason: `The provider would make it from the template ${quote(template.id)}, which Sinkbox doesn't have.`,
    remedy: 'Match "template", or add template: { exists: false }.',
  }
}

function otherBody({ attachments, text, html }: EmailEffect): Doubt | undefined {
  const isOnlyBody = ({ filename, contentType }: Attachment) =>
    text + html === '' && filename === '' && !contentType.startsWith('image/')
  const part = attachments.find((file) => OTHER_BODIES.test(file.contentType) || isOnlyBody(file))
  if (!part) return undefined
  return {
    reason: `It has a body of the type ${part.contentType}, which Sinkbox doesn't read.`,
    remedy: 'Match "text" or "html", or add a clause that leaves it out, such as its recipient.',
  }
}

const partGap: Gap<EmailEffect> = (effect) => unreadText(effect) ?? unrendered(effect)
const wordingGap: Gap<EmailEffect> = (effect) => partGap(effect) ?? unreadStyles(effect) ?? otherBody(effect)
const subjectGap = (effect: EmailEffect) => (effect.subject.includes('\ufffd') ? unreadHeaders(effect) : undefined)

/** For a header that a template may supply, or that may be in a part which was not read. */
const whenBlank =
  (read: (effect: EmailEffect) => string): Gap<EmailEffect> =>
  (effect) =>
    read(effect) === '' ? (unreadBody(effect) ?? unrendered(effect)) : undefined

/** SMTP names the recipients before the message. An API has them in the body. */
const recipientsGap: Gap<EmailEffect> = (effect) =>
  effect.request || effect.to.length === 0 ? unreadBody(effect) : undefined

function recipients(read: (effect: EmailEffect) => string[], gap: Gap<EmailEffect>, lead?: string): Field<EmailEffect> {
  const valueAt = (effect: EmailEffect, position: number) => read(effect).find((each) => each === effect.to[position])
  return field(types.address, read, { ...ALL, lead, gap, names: { group: 'recipients', valueAt } })
}

const templateField = jsonField(
  (effect: EmailEffect) => effect.template,
  (effect) => effect.request && unreadText(effect),
)

/** Postmark's ids are numbers, and effects hold them as text. */
function templateOf(expected: unknown): unknown {
  if (!isPlainObject(expected)) return { id: typeof expected === 'number' ? String(expected) : expected }
  return typeof expected.id === 'number' ? { ...expected, id: String(expected.id) } : expected
}

/** Of two Subject headers, some clients show the last. */
const laterSubjects = ({ headers }: EmailEffect) => (Array.isArray(headers.subject) ? headers.subject.slice(1) : [])
const textsOf = (effect: EmailEffect) => [effect.subject, effect.text, effect.visibleText, ...laterSubjects(effect)]
const textsGap: Gap<EmailEffect> = (effect) => wordingGap(effect) ?? subjectGap(effect)

export const email: KindSpec<EmailEffect, keyof EmailClauses> = {
  noun: 'email',
  fields: {
    to: recipients((effect) => effect.to, recipientsGap, 'to'),
    from: field(types.address, (effect) => effect.from, { lead: 'from', gap: whenBlank((effect) => effect.from) }),
    cc: recipients((effect) => effect.cc, unreadBody),
    bcc: recipients((effect) => effect.bcc, unreadBody),
    replyTo: field(types.address, (effect) => effect.replyTo, { ...ALL, gap: unreadBody }),
    subject: field({ ...types.prose, lookalikes: { slashes: true } }, (effect) => effect.subject, {
      gap: (effect) => whenBlank(({ subject }) => subject)(effect) ?? subjectGap(effect),
    }),
    ...textFields(textsOf, textsGap),
    text: field(types.prose, (effect) => effect.text, { gap: partGap }),
    html: field(types.prose, (effect) => effect.html, { gap: partGap }),
    ...linkAndCodeFields(textsOf, wordingGap),
    template: (expected, name) => templateField(templateOf(expected), name),
    ...attachmentFields,
    scheduledAt: field(types.identifier, (effect) => effect.scheduledAt, {
      gap: (effect) => effect.request && unreadBody(effect),
    }),
    ...commonFields(
      (effect: EmailEffect) => [effect.from, ...effect.to, ...textsOf(effect), ...stringsIn(effect.template)],
      {
        textGap: textsGap,
        headersGap: unreadHeaders,
      },
    ),
  },
  choices: { action: ['send', 'cancel'] },
  mainActions: ['send'],
  stateless: true,
  summary: (effect) =>
    joined(effect.action !== 'send' && effect.action, listed(effect.to, 'and', 3) || '(no recipient)'),
  title: ({ subject, template }) => (template && !subject ? `template ${quote(template.id, 60)}` : quote(subject, 60)),

  subjects: (effect) => effect.to.map(comparableAddress).map(recipient),
  act: ({ action, subject, visibleText, text, template, attachments }) => ({
    action,
    subject: foldText(subject).trim(),
    wording: foldText(visibleText || text).trim(),
    template,
    files: attachments.map(({ filename }) => filename).sort(),
  }),
  actGap: unreadText,
  volatile: ['provider', 'target', 'request', 'response', 'envelopeFrom', 'visibleText', 'anchors', 'codes'],
  steadyParts: ({ headers }) => ({ sender: headers.from?.toString().replace(/["<>]/g, '') }),
  scheduling({ action, target: id, scheduledAt }) {
    if (id === undefined) return undefined
    if (action === 'cancel') return { id, stage: 'cancelled' }
    return scheduledAt === undefined ? undefined : { id, stage: 'scheduled' }
  },
  groups: {
    recipients: {
      of: (effect) => effect.to,
      gap: recipientsGap,
      describe: (extras) => `goes to ${extras}`,
      clauseFor({ to, cc, bcc }, extras) {
        if (extras.every((extra) => bcc.includes(extra))) return { bcc }
        return extras.every((extra) => cc.includes(extra)) ? { cc } : { to }
      },
    },
    attachments: attachmentMembers,
  },
}
