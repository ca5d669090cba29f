import { type Answer, possibly, surely } from '@sinkbox/core'
import { type Effect, schedulingOf } from '@sinkbox/kinds'
import type { CompiledMatcher } from '../match/compile.ts'

export type Selector = Pick<CompiledMatcher, 'ask' | 'meansTheAct' | 'asTried'>

/**
 * The effects that a matcher may select, as a log grows. Something scheduled counts from when it is accepted, only
 * once when it is carried out, and no longer once it is cancelled.
 */
export class Tally {
  /** In the log's order. None is a "no". */
  readonly answers = new Map<Effect, Answer>()
  readonly #scheduled = new Map<string, Effect>()
  #sureCount = 0

  constructor(private readonly selector: Selector) {}

  static of(selector: Selector, effects: readonly Effect[]): Tally {
    const tally = new Tally(selector)
    for (const effect of effects) tally.see(effect)
    return tally
  }

  /** For a minimum. */
  get sureCount(): number {
    return this.#sureCount
  }

  /** For a maximum. */
  get possibleCount(): number {
    return this.answers.size
  }

  get sure(): Effect[] {
    return this.possible.filter((effect) => !this.#isOpen(effect))
  }

  get possible(): Effect[] {
    return [...this.answers.keys()]
  }

  get undecided(): Effect[] {
    return this.possible.filter((effect) => this.#isOpen(effect))
  }

  /** Some of it could still be cancelled. */
  get hasScheduled(): boolean {
    return this.#scheduled.size > 0
  }

  see(effect: Effect): void {
    const { id = '', stage } = (this.selector.meansTheAct && schedulingOf(effect)) || {}
    const scheduled = this.#scheduled.get(id)
    const isCarriedOut = scheduled && stage === 'carried out'
    if (scheduled) {
      this.#scheduled.delete(id)
      // The program's own try was the call that scheduled it.
      if (isCarriedOut && this.selector.asTried) return
      if (!this.#isOpen(scheduled)) this.#sureCount--
      this.answers.delete(scheduled)
    }
    // What the provider does by itself has no request, so that is taken from the call that scheduled it.
    const answer = this.selector.ask(isCarriedOut ? ({ ...scheduled, ...effect } as Effect) : effect)
    if (!possibly(answer)) return
    this.answers.set(effect, answer)
    if (surely(answer)) this.#sureCount++
    if (stage === 'scheduled') this.#scheduled.set(id, effect)
  }

  #isOpen(effect: Effect): boolean {
    const answer = this.answers.get(effect)
    return answer !== undefined && !surely(answer)
  }
}
