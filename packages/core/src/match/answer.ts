// Every question about an effect has three answers. What Sinkbox could not read is unknown, and never a "no".

/** Why a question has no sure answer. */
export interface Doubt {
  reason: string
  /** How to write the matcher so that it can be decided. */
  remedy?: string
  /** The clause that met it. */
  clause?: string
  /** The attempt was stopped before it could show this. */
  stoppedEarly?: boolean
}

export type Answer = { readonly is: 'yes' | 'no' } | { readonly is: 'unknown'; readonly doubt: Doubt }

export const YES: Answer = { is: 'yes' }
export const NO: Answer = { is: 'no' }

export const known = (holds: boolean): Answer => (holds ? YES : NO)
export const unknown = (doubt: Doubt): Answer => ({ is: 'unknown', doubt })

/** The way to read an answer in order to permit something, or to count it toward a minimum. */
export const surely = (answer: Answer): boolean => answer.is === 'yes'

/** The way to read an answer in order to forbid something, or to count it toward a maximum. */
export const possibly = (answer: Answer): boolean => answer.is !== 'no'

export const doubtIn = (answer: Answer): Doubt | undefined => (answer.is === 'unknown' ? answer.doubt : undefined)

export function not(answer: Answer): Answer {
  return answer.is === 'unknown' ? answer : known(answer.is === 'no')
}

/** `decisive` settles the question for the whole list. Failing that, the first unknown does. */
function combine<T>(items: Iterable<T>, ask: (item: T) => Answer, decisive: Answer): Answer {
  let open: Answer | undefined
  for (const item of items) {
    const answer = ask(item)
    if (answer.is === decisive.is) return decisive
    if (answer.is === 'unknown') open ??= answer
  }
  return open ?? not(decisive)
}

export const every = <T>(items: Iterable<T>, ask: (item: T) => Answer): Answer => combine(items, ask, NO)
export const some = <T>(items: Iterable<T>, ask: (item: T) => Answer): Answer => combine(items, ask, YES)

export const and = (...answers: Answer[]): Answer => every(answers, (answer) => answer)
export const or = (...answers: Answer[]): Answer => some(answers, (answer) => answer)
