import { InputError } from '../input/input-error.ts'
import { printable } from '../text/text.ts'

/** The time that one matcher's regular expression may take, over all the texts that it sees. */
const BUDGET_MS = 1000

/** Runs `work`, and throws if it takes longer. */
type Stopwatch = (work: () => void, timeoutMs: number) => void

let stopwatch: Stopwatch = (work) => work()

/** Only a host can interrupt a running expression, so the server supplies the means. */
export function interruptPatternsWith(given: Stopwatch): void {
  stopwatch = given
}

/** `expression.test`, which throws an InputError rather than run without end. */
export function boundedTest(expression: RegExp): (text: string) => boolean {
  // With no repeated group, one repetition and a short text, backtracking can't amount to much.
  const cannotRunLong = !/\)[*+{?]|\\[1-9k]/.test(expression.source) && expression.source.split(/[*+{?|]/).length <= 2
  let spent = 0
  return (text) => {
    if (cannotRunLong && text.length <= 300) return expression.test(text)
    let result = false
    const timed = () => {
      const start = performance.now()
      result = expression.test(text)
      spent += performance.now() - start
    }
    try {
      if (spent < BUDGET_MS) stopwatch(timed, Math.ceil(BUDGET_MS - spent))
    } catch {
      spent = BUDGET_MS
    }
    if (spent < BUDGET_MS) return result
    throw new InputError(
      `The pattern ${printable(String(expression))} took over ${BUDGET_MS} ms and was stopped. Simplify it.`,
    )
  }
}
