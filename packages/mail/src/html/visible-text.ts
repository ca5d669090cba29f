import { type Appearance, GAP, type Gap } from './appearance.ts'

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'
/** How much of the text so far decides how the next piece joins it. */
const TAIL_LENGTH = 16

/** Joins the pieces of text that show. A line break parts blocks, and a tab parts what stands side by side. */
export class VisibleText {
  readonly #pieces: string[] = []
  #gap: Gap = GAP.none
  #lastFontSize = 0

  /** The place of the next piece, for `since`. */
  get position(): number {
    return this.#pieces.length
  }

  /** The end of the text so far. No piece is empty. */
  get #tail(): string {
    const ends = this.#pieces.slice(-TAIL_LENGTH).map((piece) => piece.slice(-TAIL_LENGTH))
    return ends.join('').slice(-TAIL_LENGTH)
  }

  part(gap: Gap): void {
    if (gap > this.#gap) this.#gap = gap
  }

  add(written: string, appearance: Appearance): void {
    const { removed, invisible, transparent, fontSize, keepsLineBreaks } = appearance
    if (removed || fontSize <= 1) return
    const spaces = keepsLineBreaks ? /[\r\f]/g : /[ \t\r\n\f]{2,}|[\t\r\n\f]/g
    const text = invisible || transparent ? ' ' : written.replace(spaces, ' ')
    if (text === ' ') {
      if (this.#gap <= GAP.padding) this.#push(text)
      return
    }
    this.#push(this.#separatorBefore(text))
    this.#push(this.#isSetApart(text, appearance) ? inSuperscript(text) : text)
    this.#gap = GAP.none
    this.#lastFontSize = fontSize
  }

  since(position: number): string {
    return this.#pieces
      .slice(position)
      .join('')
      .replace(/[ \t\n]{2,}/g, widest)
      .trim()
  }

  #push(text: string): void {
    if (text !== '') this.#pieces.push(text)
  }

  #separatorBefore(text: string): string {
    if (this.#gap === GAP.none) return ''
    if (this.#gap === GAP.line) return '\n'
    if (this.#gap === GAP.cell) return '\t'
    // A price is often laid out in pieces that meet at its decimal point.
    const meetsAtPoint =
      (/\d$/.test(this.#tail) && /^[.,]\d\d(?!\d)/.test(text)) || (/\d[.,]$/.test(this.#tail) && /^\d\d$/.test(text))
    if (meetsAtPoint) return ''
    const wouldRunTogether = /[\p{L}\d]$/u.test(this.#tail) && /^[\p{L}\d\p{Sc}]/u.test(text)
    return this.#gap === GAP.item || wouldRunTogether ? '\t' : ''
  }

  /** Raised or small digits are cents or a footnote. Either way they must not lengthen the number beside them. */
  #isSetApart(text: string, { raised, fontSize }: Appearance): boolean {
    // Straight after a symbol that has no number yet, they are the amount itself.
    if (raised && /(?<!\d\s?)\p{Sc}\s?$/u.test(this.#tail)) return false
    if (raised) return /^ ?\d\d? ?$/.test(text) || (/\d[.,]?$/.test(this.#tail) && /^\p{Sc}?\d/u.test(text))
    if (fontSize > this.#lastFontSize * 0.85 || !/^\d/.test(text)) return false
    if (/\d$/.test(this.#tail)) return /^\d\d?(?![.,]?\d)/.test(text) && text.length <= 6
    return /\p{Sc}\s?\d[\d,]*[ \t]+$/u.test(this.#tail) && /^\d\d ?$/.test(text)
  }
}

function inSuperscript(text: string): string {
  return text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))
}

function widest(gap: string): string {
  if (gap.includes('\n')) return '\n'
  return gap.includes('\t') ? '\t' : ' '
}
