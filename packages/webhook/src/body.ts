import {
  type Fields,
  header,
  type Json,
  parseJson,
  printable,
  toFields,
  tryParseJson,
  type Unread,
} from '@sinkbox/core'
import { charsetOf, decodeText, formOf, type HttpRequest, type Upload } from '@sinkbox/sink-kit'

export interface WebhookBody {
  text?: string
  json?: Json
  form?: Fields
  files: Upload[]
  tooDeep?: boolean
  warnings: string[]
  unread?: Unread
}

const looksLikeJson = (text: string) => /^\s*[[{]/.test(text)
const everyReading = (reason: string): Unread => ({ text: reason, json: reason, form: reason })

/** Reads a body in every way that fits it. What is broken stays text or bytes, and is marked as unread. */
export function readWebhookBody(request: HttpRequest, maxDepth: number): WebhookBody {
  const contentType = header(request, 'content-type') ?? ''
  const type = contentType.split(';')[0]?.trim().toLowerCase() ?? ''
  const nothing = { files: [], warnings: [] }
  if (request.body.length === 0) return { ...nothing, text: '' }
  if (request.multipart) return readMultipart(request.multipart)

  const charset = charsetOf(contentType)
  const { text, unread: flaw } = decodeText(request.body, charset)
  const saysForm = type === 'application/x-www-form-urlencoded'
  const saysText = saysForm || /^text\/|[/+](?:json|xml)$/.test(type) || charset !== undefined
  if (!saysText && (flaw || text.includes('\0'))) {
    // A picture says nothing.
    if (/^(?:image|audio|video)\//.test(type) && !request.unread) return nothing
    return { ...nothing, unread: { body: request.unread ?? 'Its body is not text.' } }
  }
  if (request.unread) return { ...nothing, text, unread: { body: request.unread } }
  if (type.startsWith('multipart/')) return { ...nothing, text, unread: { body: `Sinkbox does not split ${type}.` } }

  const body = readText(request, text, { type, saysForm, maxDepth })
  if (!flaw) return body
  const warnings = [...body.warnings, `The body is labelled as text but does not decode. ${flaw}`]
  return { ...body, warnings, unread: everyReading(`Its body did not decode. ${flaw}`) }
}

function readText(
  request: HttpRequest,
  text: string,
  { type, saysForm, maxDepth }: { type: string; saysForm: boolean; maxDepth: number },
): WebhookBody {
  const body: WebhookBody = { text, files: [], warnings: [] }
  const saysJson = /[/+]json$/.test(type)
  // `curl -d` labels JSON as a form, and `fetch` labels it as text.
  if (saysJson || looksLikeJson(text)) {
    try {
      return { ...body, json: parseJson(text, maxDepth) }
    } catch (error) {
      if (error instanceof RangeError) return { ...body, tooDeep: true }
      const cause = printable((error as Error).message)
      if (saysJson) body.warnings.push(`The body is labelled JSON but is not valid: ${cause}.`)
      const reason = `Its body is not valid JSON: ${cause}.`
      // A log line may open with a bracket too. And only an escape can hide a phrase.
      if (saysJson || /^\s*(?:\{|\[\s*[[{"'])/.test(text))
        body.unread = { json: reason, ...(text.includes('\\') && { text: reason }) }
    }
  }
  if (saysForm) {
    const { pairs, unread } = formOf(request)
    const flaws = unread ? everyReading(`Its form did not decode. ${unread}`) : jsonInFields(pairs)
    // JSON that is broken and labelled as a form has been cut up at each "&" and "=".
    return { ...body, form: toFields(pairs), unread: body.unread ? everyReading(body.unread.json ?? '') : flaws }
  }
  return hidesText(text, type)
    ? { ...body, unread: { text: 'Sinkbox sees only the source of its markup.', ...body.unread } }
    : body
}

/** An entity may spell a letter, and in HTML a tag may stand in mid-phrase. */
function hidesText(text: string, type: string): boolean {
  const isMarkup = /(?:xml|html)$/.test(type) || /^\s*</.test(text)
  return isMarkup && /&#?\w+;|<!\[CDATA\[|<(?:b|i|u|em|strong|span|a|sup|font)[\s>]/i.test(text)
}

/** The `json` clause reads a whole body, and so would pass over JSON that comes in a field. */
function jsonInFields(pairs: [string, string][]): Unread | undefined {
  const [name] = pairs.find(([, value]) => looksLikeJson(value) && tryParseJson(value, 100) !== undefined) ?? []
  return name === undefined ? undefined : { json: `Its JSON is inside the form field "${printable(name)}".` }
}

function readMultipart({ fields, files, unread: flaw }: NonNullable<HttpRequest['multipart']>): WebhookBody {
  const hasJsonFile = files.some(({ contentType }) => /[/+]json$/.test(contentType))
  const inFile = hasJsonFile ? { json: 'Its JSON is inside an uploaded file.' } : undefined
  const unread = flaw ? everyReading(flaw) : (jsonInFields(fields) ?? inFile)
  return { form: toFields(fields), files, warnings: [], unread }
}
