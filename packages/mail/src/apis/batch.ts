import { stringifyJson } from '@sinkbox/core'
import { type HttpRequest, type Limits, pastLimit, type Refusal, sampleOf } from '@sinkbox/sink-kit'
import { startOf } from '../mail.ts'
import { type Letter, recipientsOf } from './letter.ts'

/** Estimated bytes of heap, once a letter has been read. */
const COST = { letter: 4000, member: 300, character: 4 }

/**
 * Makes the mails of one request. A few bytes may ask for a large body a thousand times, or for a large value in a
 * thousand places, so the mails are counted as they grow. Once they are too much, no more is made.
 */
export class Batch {
  #excess?: Refusal
  #bytes = 0
  #isEmpty = true

  constructor(
    private readonly limits: Limits,
    private readonly request: HttpRequest,
  ) {}

  letters<Item>(items: readonly Item[], toLetter: (item: Item) => Letter): Letter[] {
    const letters: Letter[] = []
    for (const item of items) {
      if (this.#excess) break
      const letter = toLetter(item)
      letters.push(letter)
      this.#count(letter)
    }
    return letters
  }

  /** `replaceAll`, except that it leaves the text as it is if the result would be too much. */
  filled(text: string, tags: string | RegExp, valueFor: (tag: string, name?: string) => string): string {
    let length = text.length
    const filled = text.replaceAll(tags, (tag, name) => {
      const value = this.#excess ? '' : valueFor(tag, name)
      length += value.length - tag.length
      this.#check(length)
      return value
    })
    return this.#excess ? text : filled
  }

  /** Why the request's mails are too much, if they are. A single one is counted only now. */
  excessOf(letters: readonly Letter[]): Refusal | undefined {
    if (this.#isEmpty) for (const letter of letters) this.#count(letter)
    return this.#excess
  }

  #count(letter: Letter): void {
    const { maxRecipients } = this.limits
    this.#isEmpty = false
    const { subject, text, html, mime = '', files, headers, replyTo, template, from } = letter
    const size = sizeOf([subject, text, html, mime, ...files.map(({ bytes }) => bytes)])
    this.#check(size)
    this.#bytes += size
    if (recipientsOf(letter).length > maxRecipients) this.#excess ??= pastLimit('The mail', maxRecipients, 'recipients')
    const members = [...recipientsOf(letter), ...replyTo, ...headers.flat(), ...files.map(({ filename }) => filename)]
    const data = stringifyJson(template ?? null)
    const characters = size + sizeOf([from, data, ...members])
    const count = members.length + data.split(/[[{,]/).length
    this.#excess ??= this.request.afford?.(COST.letter + COST.member * count + COST.character * characters)
  }

  #check(bytesMore: number): void {
    const { maxMailBytes } = this.limits
    if (this.#bytes + bytesMore > maxMailBytes)
      this.#excess ??= pastLimit('The mail of this request', maxMailBytes, 'bytes')
  }
}

const sizeOf = (parts: { length: number }[]) => parts.reduce((sum, { length }) => sum + length, 0)

/** As much of a refused letter as it takes to show what it was. */
export function shortened(letter: Letter): Letter {
  const { subject, text, html, mime } = letter
  const parts = { subject: startOf(subject), text: startOf(text), html: startOf(html), mime: mime && sampleOf(mime) }
  return { ...letter, ...parts, template: letter.template && { ...letter.template, data: {} } }
}
