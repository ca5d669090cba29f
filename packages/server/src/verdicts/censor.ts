import { credentialsIn, foldText, masked, maskedValue } from '@sinkbox/core'
import { type Breach, type SecretScanner, WITHHELD } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { Context } from '../context.ts'

/** A line that shares this many characters in a row with a hidden text quotes it. */
const QUOTE_LENGTH = 12
/** Enough of a credential to tell it by, even if a message has cut it short. */
const CREDENTIAL_START = 16

function* runsOf(text: string): Generator<string> {
  const folded = foldText(text).toLowerCase()
  for (let start = 0; start + QUOTE_LENGTH <= folded.length; start++) yield folded.slice(start, start + QUOTE_LENGTH)
}

/** Keeps credential headers, and the secrets that a policy names, out of all that a verdict shows. */
export class Censor {
  /** The timeline, the traces and the log all show each effect, and withholding scans every text in it. */
  readonly #copies = new Map<Effect, Effect>()
  readonly #hidden = new Set<string>()

  constructor(
    private readonly context: Pick<Context, 'keyHeaders'>,
    private readonly scanner?: SecretScanner,
  ) {}

  /** A copy of an effect that is safe to show. */
  readonly safe = (effect: Effect): Effect => {
    const copy = this.#copies.get(effect) ?? this.withheld(masked(effect, this.context.keyHeaders))
    this.#copies.set(effect, copy)
    return copy
  }

  withheld<T>(value: T): T {
    return this.scanner ? this.scanner.withheld(value, this.#hidden) : value
  }

  /** Gates judge the effects as they are, so a breach may quote, whole or in part, what `safe` hides. */
  safeBreaches(breaches: readonly Breach[], window: readonly Effect[]): Breach[] {
    if (breaches.length === 0) return []
    const credentials = new Set(window.flatMap((effect) => credentialsIn(effect, this.context.keyHeaders)))
    const faults = breaches.map(({ fault }) => [...credentials].reduce(withoutCredential, fault))
    const quoted = this.#quotedRuns(faults, window)
    const isUnsafe = (line: string) => this.withheld(line) !== line || [...runsOf(line)].some((run) => quoted.has(run))
    return breaches.map(({ effect }, position) => ({
      effect: effect && this.safe(effect),
      fault: (faults[position] ?? '').replace(/.+/g, (line) => (isUnsafe(line) ? WITHHELD : line)),
    }))
  }

  safeText(text: string, window: readonly Effect[]): string {
    return this.safeBreaches([{ fault: text }], window)[0]?.fault ?? ''
  }

  #quotedRuns(faults: string[], window: readonly Effect[]): Set<string> {
    const quoted = new Set<string>()
    if (!this.scanner) return quoted
    for (const effect of window) this.safe(effect)
    const runs = new Set(faults.flatMap((fault) => [...runsOf(fault)]))
    for (const text of this.#hidden) for (const run of runsOf(text)) if (runs.has(run)) quoted.add(run)
    return quoted
  }
}

function withoutCredential(text: string, credential: string): string {
  const start = credential.slice(0, CREDENTIAL_START)
  // A very short value is found in any text by chance.
  if (start.length < 6) return text
  const [before = '', ...after] = text.split(start)
  let result = before
  for (const rest of after) {
    let length = 0
    while (length < rest.length && rest[length] === credential[start.length + length]) length++
    result += maskedValue(credential) + rest.slice(length)
  }
  return result
}
