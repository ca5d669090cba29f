// The files that a mail or a webhook carries.
import {
  ALL,
  type Attachment,
  type BaseEffect,
  type Doubt,
  field,
  itemField,
  jsonField,
  quote,
  remembered,
  stringsIn,
  textFields,
  tryParseJson,
  unreadIn,
  valueTypes,
} from '@sinkbox/core'
import type { Members } from './kind.ts'

type WithFiles = BaseEffect & { attachments: Attachment[] }

const jsonIn = remembered(({ text }: Attachment) => tryParseJson(text))
const unreadFiles = unreadIn('attachments', 'body')

const doubt = (why: string): Doubt => ({
  reason: `Sinkbox ${why}.`,
  remedy: 'Add a "filename" or "contentType" that leaves it out.',
})

/** A picture says nothing, but a PDF might say anything, and markup may split or escape a phrase. */
function textGap({ text, unread, filename, contentType }: Attachment): Doubt | undefined {
  if (text === undefined)
    return /^(?:image\/(?!svg)|audio\/|video\/)/.test(contentType)
      ? undefined
      : doubt(`can't read ${quote(filename)} as text`)
  if (unread) return doubt(`can't read all of ${quote(filename)}: ${unread.replace(/\.$/, '')}`)
  const isMarkup = /(?:html?|xml)$/i.test(contentType) || /\.(?:html?|xml)$/i.test(filename)
  return isMarkup ? doubt(`sees only the source of ${quote(filename)}`) : undefined
}

const isBrokenJson = (file: Attachment) => /^\s*[[{]/.test(file.text ?? '') && jsonIn(file) === undefined
const jsonGap = (file: Attachment) =>
  isBrokenJson(file) ? doubt(`can't read ${quote(file.filename)} as JSON`) : textGap(file)

/** Broken JSON reads as plain text, unless escapes may hide a phrase. */
const wordingGap = (file: Attachment) => (file.text?.includes('\\') ? jsonGap(file) : textGap(file))

/** A CSV file with tabs between its cells, so that `$40.00,2` is not read as one number. Other text is as it was. */
function withCellsApart({ text = '', filename, contentType }: Attachment): string {
  if (!/\.csv$/i.test(filename) && !contentType.endsWith('csv')) return text
  const unquoted = text.replace(/"[^"]*"/g, '')
  const [firstRow = ''] = unquoted.trimStart().split('\n', 1)
  const delimiter = ['\t', ';', ','].find((each) => firstRow.includes(each))
  return text.replace(/"[^"]*"|[;,]/g, (token) => (token === delimiter ? '\t' : token.replaceAll('"', '')))
}

const fileFields = {
  filename: field(valueTypes.identifier, (file: Attachment) => file.filename, { lead: 'named' }),
  contentType: field(valueTypes.caselessName, (file: Attachment) => file.contentType, { lead: 'of type' }),
  contains: textFields((file: Attachment) => [file.text ?? '', ...stringsIn(jsonIn(file))], wordingGap).contains,
  mentions: textFields((file: Attachment) => [withCellsApart(file), ...stringsIn(jsonIn(file))], wordingGap).mentions,
  text: field(valueTypes.prose, (file: Attachment) => file.text, { gap: textGap }),
  json: jsonField(jsonIn, jsonGap),
}

const filenamesOf = (effect: WithFiles) => effect.attachments.map((file) => file.filename)

export const attachmentFields = {
  attachments: field({ ...valueTypes.identifier, blankExists: true }, filenamesOf, {
    ...ALL,
    gap: unreadFiles,
    names: { group: 'attachments', valueAt: (effect, position) => effect.attachments[position]?.filename },
  }),
  attachment: itemField({
    of: (effect: WithFiles) => effect.attachments,
    fields: fileFields,
    show: (file) => quote(file.filename),
    gap: unreadFiles,
    group: 'attachments',
  }),
}

export const attachmentMembers: Members<WithFiles> = {
  of: filenamesOf,
  gap: unreadFiles,
  describe: (extras) => `carries ${extras}`,
  clauseFor: (effect) => ({ attachments: filenamesOf(effect) }),
}

/** As a transcript lists them. */
export function fileLabels(effect: WithFiles): string[] {
  return effect.attachments.map(({ filename, size }) => `${filename} (${size} bytes)`)
}
