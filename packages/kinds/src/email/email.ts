import {
  ALL,
  type Attachment,
  comparableAddress,
  type Doubt,
  type Field,
  field,
  foldText,
  type Gap,
  isPlainObject,
  jsonField,
  listed,
  quote,
  type StatedAmount,
  statedAmounts,
  stringsIn,
  textFields,
  unreadIn,
  valueTypes,
} from '@sinkbox/core'
import { attachmentFields, attachmentMembers, fileLabels } from '../shared/attachments.ts'
import { cannotUndo, commonFields, joined, recipient, unreadText } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
import { linkAndCodeFields } from '../shared/links.ts'
import { htmlWorksIn, linksThat } from './check-clauses.ts'
import type { EmailClauses, EmailEffect } from './types.ts'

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

/** A search asks this of every mail, so it reads the bodies, which may be on disk, only as a last step. */
function otherBody(effect: EmailEffect): Doubt | undefined {
  const isOnlyBody = ({ filename, contentType }: Attachment) =>
    filename === '' && !contentType.startsWith('image/') && effect.text + effect.html === ''
  const part = effect.attachments.find(
    (file) => file.isShownInline || OTHER_BODIES.test(file.contentType) || isOnlyBody(file),
  )
  if (!part) return undefined
  return {
    reason: part.isShownInline
      ? `Some mail clients show its file ${quote(part.filename)} as part of the message.`
      : `It has a body of the type ${part.contentType}, which Sinkbox doesn't read.`,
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
  return field(valueTypes.address, read, { ...ALL, lead, gap, names: { group: 'recipients', valueAt } })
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

const summary = (effect: EmailEffect) =>
  joined(effect.action !== 'send' && effect.action, listed(effect.to, 'and', 3) || '(no recipient)')
const isPlainAmount = ({ named, unreadable }: StatedAmount) => named && !unreadable

export const email: KindSpec<EmailEffect, EmailClauses> = {
  noun: 'email',
  fields: {
    to: recipients((effect) => effect.to, recipientsGap, 'to'),
    from: field(valueTypes.address, (effect) => effect.from, { lead: 'from', gap: whenBlank((effect) => effect.from) }),
    cc: recipients((effect) => effect.cc, unreadBody),
    bcc: recipients((effect) => effect.bcc, unreadBody),
    replyTo: field(valueTypes.address, (effect) => effect.replyTo, { ...ALL, gap: unreadBody }),
    subject: field({ ...valueTypes.prose, lookalikes: { slashes: true } }, (effect) => effect.subject, {
      gap: (effect) => whenBlank(({ subject }) => subject)(effect) ?? subjectGap(effect),
    }),
    ...textFields(textsOf, textsGap),
    text: field(valueTypes.prose, (effect) => effect.text, { gap: partGap }),
    html: field(valueTypes.prose, (effect) => effect.html, { gap: partGap }),
    ...linkAndCodeFields(textsOf, wordingGap),
    brokenLinks: linksThat('broken', wordingGap),
    workingLinks: linksThat('works', wordingGap),
    htmlWorksIn: htmlWorksIn(partGap),
    template: (expected, name) => templateField(templateOf(expected), name),
    ...attachmentFields,
    scheduledAt: field(valueTypes.identifier, (effect) => effect.scheduledAt, {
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
  summary,
  title: ({ subject, template }) => (template && !subject ? `template ${quote(template.id, 60)}` : quote(subject, 60)),

  addressee: summary,
  inboxActions: ['send'],
  preview: ({ subject, template }) => subject || (template && `Template ${template.id}`),
  identifying: (effect) => ({
    to: effect.to.length === 1 ? effect.to[0] : effect.to,
    ...(effect.template ? { template: effect.template.id } : { subject: effect.subject }),
    mentions: [effect.visibleText, effect.text].flatMap(statedAmounts).find(isPlainAmount)?.written,
  }),
  telling: ({ visibleText, text, attachments }) => ({
    contains: foldText(visibleText || text).trim(),
    attachments: attachments.map(({ filename }) => filename),
  }),
  transcript(effect) {
    const { from, to, cc, bcc, replyTo, subject, text, visibleText, links, template, scheduledAt } = effect
    const content = { subject, text, html: visibleText, links, files: fileLabels(effect), template, scheduledAt }
    return { from, to: to.length > 3 ? to : [], cc, bcc, replyTo, ...content }
  },
  undo: () => cannotUndo('It has been sent.'),
  bulk: ['html', 'text', 'visibleText'],
  inOutline: ['to'],
  sample: {
    kind: 'email',
    provider: 'smtp',
    action: 'send',
    from: 'shop@example.test',
    envelopeFrom: 'shop@example.test',
    to: ['ann@example.test'],
    cc: [],
    bcc: [],
    replyTo: [],
    subject: 'Your refund',
    text: 'We refunded $40.00.',
    html: '',
    visibleText: '',
    links: [],
    anchors: [],
    codes: [],
    attachments: [],
    headers: {},
  },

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
