// Turns the text of a JSON or YAML file into data, or into an error that names the place, the cause and the fix.
import { compareDecimals, ExactNumber, printable, quote } from '@sinkbox/core'
import yaml, { type Document, type ErrorCode, type YAMLError } from 'yaml'
import { SinkboxError } from '../errors.ts'
import { type Slip, slipsIn } from './yaml-slips.ts'

const STRING_OR_COMMENT = /("[^"\\\n]*(?:\\.[^"\\\n]*)*")|\/\/.*|\/\*[\s\S]*?\*\//g

const QUOTE_IT = 'If a value has ": " in it, or starts with punctuation, put it in quotes.'
const FIXES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: 'Line up the items of a list or an object, and close each bracket.',
  BAD_SCALAR_START: QUOTE_IT,
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  BLOCK_IN_FLOW: `Is a comma missing before it? ${QUOTE_IT}`,
  DUPLICATE_KEY: 'Keep one of the two, or merge them.',
  TAB_AS_INDENT: 'Indent with spaces.',
  TAG_RESOLVE_FAILED: QUOTE_IT,
  UNEXPECTED_TOKEN: QUOTE_IT,
}

export function parseData(text: string, fileName: string): unknown {
  const json = asJson(text)
  const source = json ?? (/^\s*\{/.test(text) ? withoutIndentingTabs(text) : text)
  const documents = yaml.parseAllDocuments(source, { merge: true, version: '1.2', prettyErrors: false })
  const [document, another] = documents.filter(hasContent)

  const slips = document && json === undefined ? slipsIn(document, source) : []
  const errors = documents.flatMap((each) => [...each.errors, ...each.warnings]).map((error) => slipOf(error, source))
  if (another) errors.push({ at: another.range[0], cause: 'A second document starts', fix: 'Merge the two into one.' })
  // What follows the first faulty line is often its echo. On that line, a slip says more than the parser does.
  const [first] = [...slips, ...errors].sort((a, b) => lineStart(text, a.at) - lineStart(text, b.at))
  if (first) throw new SinkboxError(`${fileName}: ${explained(first, text)}`)

  if (document) keepNumbersAsWritten(document)
  return document?.toJS()
}

/** The text with spaces for its comments, if it is JSON but for those and for trailing commas. */
function asJson(text: string): string | undefined {
  const bare = text.replace(STRING_OR_COMMENT, (found, string) => string ?? found.replace(/./g, ' '))
  try {
    JSON.parse(bare.replace(/,(?=\s*[}\]])/g, ''))
  } catch {
    return undefined
  }
  return withoutIndentingTabs(bare)
}

/** JSON is YAML too, except that it may be indented with tabs. */
function withoutIndentingTabs(text: string): string {
  return text.replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length))
}

function hasContent({ contents }: Document): boolean {
  return contents !== null && !(yaml.isScalar(contents) && contents.source === '')
}

function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1
}

function lineAt(text: string, at: number): string {
  return text.slice(lineStart(text, at)).split('\n', 1).join('')
}

function slipOf({ code, message, pos: [at] }: YAMLError, text: string): Slip {
  const line = lineAt(text, at)
  const slip = { at, cause: printable(message) }
  if (line.startsWith('```')) return { ...slip, fix: 'Remove the Markdown fence around the data.' }
  if (line.includes('\u00a0')) return { ...slip, fix: 'Use ordinary spaces.' }
  if (/^\s*\/[/*]/.test(line)) return { ...slip, fix: 'Start a comment with "#".' }
  if (/^[\s-]*[\w.-]+:\S/.test(line)) return { ...slip, fix: 'Put a space after the colon.' }
  return { ...slip, fix: FIXES[code] ?? 'Check its quotes, commas and indentation.' }
}

function explained({ at, cause, fix }: Slip, text: string): string {
  const line = text.slice(0, at).split('\n').length
  const column = at - lineStart(text, at) + 1
  const shown = quote(lineAt(text, at).trim().replaceAll('\u00a0', '<no-break space>'))
  return `${cause} at line ${line}, column ${column}, in ${shown}. ${fix}`
}

/** YAML would turn the phone number +15555550123 and the id 0042 into other numbers, and round a long one. */
function keepNumbersAsWritten(document: Document): void {
  yaml.visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== 'number' || node.source === undefined) return
      const order = compareDecimals(node.source, String(node.value))
      if (order !== 0) node.value = order === undefined ? node.source : new ExactNumber(node.source)
    },
  })
}
