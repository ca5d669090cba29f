// The clauses about what a mail or a webhook carries: its text, its links and its files.
import { withCellsApart } from '../attachments.ts'
import type { Anchor, Attachment, EmailEffect } from '../effects.ts'
import { isPlainObject, stringsIn, tryParseJson } from '../json.ts'
import { remembered } from '../lazy.ts'
import { quote } from '../text.ts'
import { ALL, type Field, field, itemField, jsonField, partlyKnown, textFields } from './fields.ts'
import * as types from './value-types.ts'

const jsonIn = remembered(({ text }: Attachment) => tryParseJson(text))

/** A picture says nothing, but a PDF might say anything, and markup may split or escape a phrase. */
function unreadable({ text, filename, contentType }: Attachment): string | undefined {
  const isMarkup = /(?:html?|xml)$/i.test(contentType) || /\.(?:html?|xml)$/i.test(filename)
  if (text === undefined ? /^(?:image|audio|video)\//.test(contentType) : !isMarkup) return undefined
  const why =
    text === undefined ? `can't read ${quote(filename)} as text` : `sees only the source of ${quote(filename)}`
  return `Sinkbox ${why}. Add a "filename" or "contentType" that leaves it out.`
}

function inEach<E>(fields: Record<string, Field<E>>, wrap: (compile: Field<E>) => Field<E>) {
  return Object.fromEntries(Object.entries(fields).map(([name, compile]) => [name, wrap(compile)]))
}

export function attachmentFields<E extends { attachments: Attachment[] }>() {
  const content = {
    contains: textFields((file: Attachment) => [file.text ?? '', ...stringsIn(jsonIn(file))]).contains,
    mentions: textFields((file: Attachment) => [withCellsApart(file), ...stringsIn(jsonIn(file))]).mentions,
    text: field(types.prose, (file: Attachment) => file.text),
    json: jsonField(jsonIn),
  }
  const parts = {
    filename: field(types.identifier, (file: Attachment) => file.filename, { lead: 'named' }),
    contentType: field(types.identifier, (file: Attachment) => file.contentType, { lead: 'of type' }),
    ...inEach(content, (compile) => partlyKnown(compile, unreadable, { filename: '', contentType: '', size: 0 })),
  }
  return {
    attachments: field(types.identifier, (effect: E) => effect.attachments.map((file) => file.filename), ALL),
    attachment: itemField(
      (effect: E) => effect.attachments,
      parts,
      (file) => quote(file.filename),
    ),
  }
}

export const emailTexts = (effect: EmailEffect) => [effect.subject, effect.text, effect.visibleText]

const BLANK = {
  kind: 'email',
  to: [],
  from: '',
  subject: '',
  text: '',
  html: '',
  visibleText: '',
  links: [],
  anchors: [],
  codes: [],
}

function unrendered({ template }: EmailEffect): string | undefined {
  return (
    template &&
    `The provider would make it from the template ${quote(template.id)}, which Sinkbox doesn't have. Match "template", or add template: { exists: false }.`
  )
}

/** For what a template may supply. */
export const inBody = (compile: Field<EmailEffect>, doubt = unrendered) =>
  partlyKnown(compile, doubt, BLANK as unknown as EmailEffect)

const texts = textFields(emailTexts)
const template = jsonField((effect: EmailEffect) => effect.template)
const linkParts = {
  text: field(types.prose, (link: Anchor) => link.text, { lead: 'that reads' }),
  url: field(types.identifier, (link: Anchor) => link.url, { lead: 'to' }),
}

/** Postmark's ids are numbers, and effects hold them as text. */
function templateOf(expected: unknown): unknown {
  if (!isPlainObject(expected)) return { id: typeof expected === 'number' ? String(expected) : expected }
  return typeof expected.id === 'number' ? { ...expected, id: String(expected.id) } : expected
}

export const emailContentFields = {
  from: inBody(
    field(types.address, (effect) => effect.from, { lead: 'from' }),
    (effect) => (effect.from === '' ? unrendered(effect) : undefined),
  ),
  subject: inBody(
    field(types.prose, (effect) => effect.subject),
    (effect) => (effect.subject === '' ? unrendered(effect) : undefined),
  ),
  contains: inBody(texts.contains),
  mentions: inBody(texts.mentions),
  text: inBody(field(types.prose, (effect) => effect.text)),
  html: inBody(field(types.prose, (effect) => effect.html)),
  links: inBody(field(types.identifier, (effect) => effect.links, ALL)),
  link: inBody(
    itemField(
      (effect) => effect.anchors,
      linkParts,
      (link) => quote(link.text),
    ),
  ),
  codes: inBody(field(types.identifier, (effect) => effect.codes, ALL)),
  template: (expected, name) => template(templateOf(expected), name),
  ...attachmentFields<EmailEffect>(),
} satisfies Record<string, Field<EmailEffect>>
