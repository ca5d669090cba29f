const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\p{Cf}/gu
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Rewrites only what is not ASCII. A pattern with Unicode properties is slow over a whole mail. */
export function beyondAscii(text: string, rewrite: (run: string) => string): string {
  return text.replace(/[\x80-\uffff]+/g, rewrite)
}

export function withoutInvisible(text: string): string {
  return beyondAscii(text, (run) => run.replace(INVISIBLE, ''))
}

/** Text as a reader takes it in: no invisible characters, and one space for any run of spaces or line wraps. */
export function foldText(text: string): string {
  return withoutInvisible(text)
    .normalize('NFC')
    .replace(/\s{2,}|[^\S ]/g, ' ')
}

/** Makes captured text safe for one line of a terminal: it can't move the cursor, recolour or forge a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    return SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}

export function clip(text: string, length = 80): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function quote(text: string, length?: number): string {
  return `"${printable(clip(text, length))}"`
}

/** `a, b and c`, cut short after `most` items. */
export function listed(items: readonly string[], joiner = 'and', most = 6): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}`
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** One word for a POSIX shell. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`
}

/**
 * The same for every spelling of a mail address: any letter case, a needlessly quoted name, a dot after the domain,
 * and a domain in Unicode or in Punycode.
 */
export function comparableAddress(written: string): string {
  const address = written.replace(/^"([\w.+-]+)"(?=@)/, '$1').replace(/\.$/, '')
  if (!/[^ -~]/.test(address)) return address.toLowerCase()
  const asciiDomain = (domain: string) =>
    URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : domain
  return address
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=@)[^@/?#:]+$/, asciiDomain)
}

/** The UTF-16 encoding that a byte order mark announces, if the bytes begin with one. */
export function markedEncoding([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined
}

export const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
