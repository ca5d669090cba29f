import type { Attachment } from '@sinkbox/core'
import { decodeText } from './decode.ts'

const MOST_TEXT_BYTES = 1024 * 1024
const TEXT_TYPE = /^text\/|[/+](?:json|xml|csv|ics|yaml|x-ndjson)$/
const TEXT_NAME = /\.(?:csv|tsv|ics|vcf|json|jsonl|txt|md|log|xml|ya?ml|html?)$/i

export type File = Omit<Attachment, 'size' | 'text'> & { bytes: Uint8Array; charset?: string }

/** A calendar wraps its lines at 75 bytes, in mid-word, and escapes its commas. */
function unfolded(text: string): string {
  if (!text.startsWith('BEGIN:V')) return text
  return text.replace(/\r?\n[ \t]/g, '').replace(/\\([\\,;nN])/g, (_all, sign) => (/n/i.test(sign) ? '\n' : sign))
}

/** Describes a file for an effect. It has a text if its type or its name says that it is one. */
export function toAttachment({ bytes, charset, ...file }: File): Attachment {
  const described = { ...file, size: bytes.length }
  const isLabelledText = TEXT_TYPE.test(file.contentType) || TEXT_NAME.test(file.filename)
  if (!isLabelledText || bytes.length > MOST_TEXT_BYTES || file.url !== undefined) return described
  const { text, unread = file.unread } = decodeText(bytes, charset)
  if (text.includes('\0')) return described
  return { ...described, text: unfolded(text).replace(/\r+\n/g, '\n'), ...(unread && { unread }) }
}
