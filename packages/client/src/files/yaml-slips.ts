// Finds the places where a file is valid YAML, but does not say what its writer meant. All are in unquoted text.
import yaml, { type Document, type Pair, type Scalar } from 'yaml'

export interface Slip {
  /** The offset in the file's text. */
  at: number
  cause: string
  fix: string
}

/** Some unquoted text, and where it stands. */
interface Plain {
  text: string
  role: 'key' | 'value' | 'item'
  /** A key with no colon after it. */
  isStray: boolean
  /** Between braces or square brackets, where a comma ends it. */
  inBrackets: boolean
  /** The nearest key at or above it. */
  field: string
  /** The rest of its line, on either side, cut short. */
  before: string
  after: string
}

type Check = (plain: Plain) => Omit<Slip, 'at'> | undefined

const PROSE_FIELD = /^(?:subject|contains|text|html|body|description|note|title|message)$/
const QUOTE_COMMA = 'Put a value that has a comma in quotes.'

/** `// note` and its block form are text to YAML, and swallow what follows them. */
const foreignComment: Check = ({ text, role }) => {
  const startsLikeOne = /^\/[/*]/.test(text) && (role === 'key' ? !/^\/\S*$/.test(text) : /\s/.test(text))
  if (!startsLikeOne && !/\s\/\/|\s\/\*.*\*\//.test(text)) return
  return {
    cause: 'A comment would be read as text',
    fix: 'Start a comment with "#". If it is part of the value, put the value in quotes.',
  }
}

/** `[1,2,3]` and `[200,404]` are lists, so there a comma counts only if the two sides look like one amount. */
const splitNumber: Check = ({ text, role, inBrackets, after }) => {
  if (!inBrackets || role !== 'item' || !/\d$/.test(text) || !/^,\d/.test(after)) return
  const hasCurrency = /(?:\p{Sc}|\b[A-Z]{3} )\s?[\d.]+$/u.test(text) || /^,[\d.,]+\s?(?:\p{Sc}|[A-Z]{3}\b)/u.test(after)
  const couldLead = /(?:^-?|\s)[1-9]\d{0,2}(?:\.\d{3})*$/.test(text)
  const endsLikeAmount = /^,(?:0\d\d?\b|\d{3}\.\d\d\b|\d{2,3}, )/.test(after)
  const isGrouped = /\.\d{3}$/.test(text) && /^,\d\d(?![\d.])/.test(after)
  if (!hasCurrency && !(couldLead && (endsLikeAmount || isGrouped))) return
  return { cause: 'A comma splits an amount in two', fix: `${QUOTE_COMMA} Between two items, add a space after it.` }
}

/** `{ total: $1,000.00 }` leaves the key `000.00`, and `{ total:$40 }` is all one key. */
const strayKey: Check = ({ text, isStray }) => {
  if (!isStray) return
  if (/^[A-Za-z_][\w.-]*:/.test(text)) return { cause: 'A field has no value', fix: 'Put a space after the colon.' }
  return { cause: 'Between braces, a comma ends the value and leaves a field without one', fix: QUOTE_COMMA }
}

/** `status:paid`, alone under its parent, is text and not a field. */
const missingSpace: Check = ({ text, role, before }) => {
  const isAddress = /^(?:\w+:\/\/|(?:arn|urn|mailto|tel|data):)/.test(text)
  if (role !== 'value' || before.trim() !== '' || isAddress || !/^[A-Za-z_][\w.-]*:\S/.test(text)) return
  return { cause: 'A field would be read as text', fix: 'Put a space after the colon, or the text in quotes.' }
}

/** `Order #1182` and `channel: #alerts`, but not `count: 1 #note`, nor any `# note`. */
const cutByHash: Check = ({ text, role, field, after }) => {
  const [, word] = (text === '' ? /^ ?#([^\s#]+)/ : /^ #([^\s#]+)/).exec(after) ?? []
  if (role === 'key' || word === undefined) return
  const isNumbered = /\d/.test(word) && /\s|\D$/.test(text)
  if (text !== '' && !isNumbered && !PROSE_FIELD.test(field)) return
  return {
    cause: '"#" starts a comment, which cuts the value short',
    fix: 'Put the value in quotes. If it is a comment, add a space after the "#".',
  }
}

/** `to: eve@evil.test,` out of JSON's habit, but not the greeting `Hello,`. */
const trailingComma: Check = ({ text, role, inBrackets, field }) => {
  const isWording = PROSE_FIELD.test(field) || /^\p{Lu}\p{Ll}+,$/u.test(text)
  if (role === 'key' || inBrackets || isWording || !/^\S+,$/.test(text)) return
  return { cause: 'A comma would become part of the value', fix: 'Remove it, or put the value in quotes.' }
}

/** An item that is indented too far continues the text of the one above it. */
const swallowedItem: Check = ({ text, role }) => {
  if (role !== 'item' || !/\n\s*- /.test(text)) return
  return { cause: 'The next item would become part of this one', fix: 'Line up their dashes.' }
}

/** A web page or a word processor puts these in place of spaces and quotes, and to YAML they are letters. */
const typography: Check = ({ text }) => {
  if (/^\u00a0|^[\w.-]+:\u00a0|^-\u00a0|\u00a0$/.test(text)) {
    return { cause: 'A no-break space would become part of a name or a value', fix: 'Use ordinary spaces.' }
  }
  if (!/^[“„‘][^“”]*[”“’]$/.test(text)) return
  return {
    cause: 'Curly quotes would become part of the text',
    fix: 'Put straight ones in their place, or around them.',
  }
}

const CHECKS = [
  typography,
  foreignComment,
  splitNumber,
  strayKey,
  missingSpace,
  cutByHash,
  trailingComma,
  swallowedItem,
]

export function slipsIn(document: Document, source: string): Slip[] {
  const slips: Slip[] = []
  yaml.visit(document, {
    Scalar(position, node, ancestors) {
      if (node.type !== 'PLAIN' || !node.range) return
      const [at] = node.range
      const plain = plainOf(node, position, ancestors, source)
      slips.push(...CHECKS.flatMap((check) => check(plain) ?? []).map((slip) => ({ ...slip, at })))
    },
    Alias(_position, node) {
      if (node.resolve(document)) return
      const at = node.range?.[0] ?? 0
      slips.push({ at, cause: '"*" refers to an anchor, and there is none', fix: 'Put the value in quotes.' })
    },
  })
  return slips
}

function plainOf(node: Scalar, position: unknown, ancestors: readonly unknown[], source: string): Plain {
  const [start = 0, end = 0] = node.range ?? []
  const role = position === 'key' || position === 'value' ? position : 'item'
  const pair = ancestors.findLast((each): each is Pair => yaml.isPair(each))
  const inBrackets = ancestors.findLast((each) => yaml.isCollection(each))?.flow === true
  return {
    text: source.slice(start, end),
    role,
    isStray: role === 'key' && inBrackets && pair?.value === null,
    inBrackets,
    field: String(pair?.key),
    before: source.slice(Math.max(start - 100, 0), start).replace(/^.*\n/s, ''),
    after: source.slice(end, end + 100).replace(/\n.*/s, ''),
  }
}
