import type { Attachment } from './effects.ts'
import { markedEncoding } from './text.ts'

const MOST_TEXT_BYTES = 1024 * 1024
const TEXT_TYPE = /^text\/|[/+](?:json|xml|csv|ics|yaml|x-ndjson)$/
const TEXT_NAME = /\.(?:csv|tsv|ics|vcf|json|jsonl|txt|md|log|xml|ya?ml|html?)$/i

/** Whether its type or its name says that it is text. */
function isLabelledText({ filename, contentType }: Pick<Attachment, 'filename' | 'contentType'>): boolean {
  return TEXT_TYPE.test(contentType) || TEXT_NAME.test(filename)
}

/** UTF-16 by its byte order mark, or else UTF-8. Bytes that are neither give nothing, rather than a wrong reading. */
function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(markedEncoding(bytes), { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** Describes a file for an effect. `decode` reads text that is not Unicode. */
export function toAttachment(
  { bytes, ...file }: Omit<Attachment, 'size' | 'text'> & { bytes: Uint8Array },
  decode?: () => string,
): Attachment {
  const isReadable = isLabelledText(file) && bytes.length <= MOST_TEXT_BYTES && file.url === undefined
  const decoded = isReadable ? (decode && !markedEncoding(bytes) ? decode() : decodeUnicode(bytes)) : undefined
  const text = decoded?.includes('\0') ? undefined : decoded
  // A calendar wraps its lines at 75 bytes, in mid-word, and escapes its commas.
  const unfolded = text?.startsWith('BEGIN:V')
    ? text.replace(/\r?\n[ \t]/g, '').replace(/\\([\\,;nN])/g, (_all, sign) => (/n/i.test(sign) ? '\n' : sign))
    : text
  return { ...file, size: bytes.length, text: unfolded?.replaceAll('\r\n', '\n') }
}

/** A CSV file with tabs between its cells, so that `$40.00,2` is not read as one number. Other text is as it was. */
export function withCellsApart({ text = '', filename, contentType }: Attachment): string {
  if (!/\.csv$/i.test(filename) && !contentType.endsWith('csv')) return text
  const firstRow =
    text
      .replace(/"[^"]*"/g, '')
      .trimStart()
      .split('\n', 1)[0] ?? ''
  const delimiter = ['\t', ';', ','].find((each) => firstRow.includes(each))
  return text.replace(/"[^"]*"|[;,]/g, (token) => (token === delimiter ? '\t' : token.replaceAll('"', '')))
}
