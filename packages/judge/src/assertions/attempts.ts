import { type Answer, canonicalJson, counted, doubtIn, listed, possibly, quote } from '@sinkbox/core'
import { type Effect, schedulingOf } from '@sinkbox/kinds'
import type { CompiledMatcher } from '../match/compile.ts'
import { cannotTell, closestMiss, closestTo } from '../wording/closest.ts'
import { table } from '../wording/timeline.ts'
import type { Judge } from './judge.ts'

/** What must be true of the attempts at one thing. Each rule about retries needs a retry to have happened. */
export interface AttemptRules {
  /** At most this many attempts. */
  max?: number
  /** At least this many. */
  min?: number
  /** Every attempt carried one and the same idempotency key. */
  sameKey?: boolean
  /** The first retry waited at least `minMs`, and each later one `factor` times longer (1 unless given). */
  backoff?: { minMs: number; factor?: number }
  /** After each rate limit, the next attempt waited as long as Retry-After said. */
  retryAfter?: boolean
}

/** Timers may fire a millisecond early, and times are kept in whole milliseconds. */
const TOLERANCE_MS = 2

export function attemptsJudge(matcher: CompiledMatcher, rules: AttemptRules): Judge {
  const { max = Infinity, sameKey, backoff, retryAfter } = rules
  const min = Math.max(rules.min ?? 0, sameKey || backoff || retryAfter ? 2 : 0)
  const attempts: Effect[] = []
  const breaches: string[] = []
  const scheduled = new Set<string>()
  let retriedAfterLimit = false

  function breachesOf(attempt: Effect, answer: Answer, previous: Effect | undefined): (string | false | undefined)[] {
    const [first = attempt] = attempts
    const waited = previous ? Date.parse(attempt.at) - Date.parse(previous.at) : Infinity
    const tooSoon = (least: number, why: string) =>
      waited + TOLERANCE_MS < least &&
      `#${attempt.seq} came ${waited} ms after #${previous?.seq}, but ${why} ${Math.round(least)} ms.`
    const keyOf = ({ idempotencyKey }: Effect) =>
      idempotencyKey ? `the key ${quote(idempotencyKey)}` : 'no idempotency key'
    const strayKey = !attempt.idempotencyKey || attempt.idempotencyKey !== first.idempotencyKey
    // One that was stopped before it could show a field is an attempt, as long as nothing else speaks against that.
    const doubt = doubtIn(answer)
    return [
      doubt && !doubt.stoppedEarly && cannotTell(attempt, answer),
      attempts.length === max && `#${attempt.seq} is attempt ${max + 1}.`,
      sameKey &&
        strayKey &&
        `#${attempt.seq} has ${keyOf(attempt)}${attempt === first ? '' : `, and #${first.seq} has ${keyOf(first)}`}.`,
      backoff && tooSoon(backoff.minMs * (backoff.factor ?? 1) ** (attempts.length - 1), 'the backoff is'),
      retryAfter && tooSoon((previous?.fault?.retryAfter ?? 0) * 1000, 'Retry-After asked for'),
    ]
  }

  const demands = [
    min > 0 && `at least ${counted(min, 'attempt')}`,
    max !== Infinity && `at most ${counted(max, 'attempt')}`,
    sameKey && 'one idempotency key',
    backoff && `a backoff from ${backoff.minMs} ms`,
    retryAfter && 'Retry-After honoured',
  ].filter((demand) => typeof demand === 'string')
  const wanted = () => `${listed(demands)} for the ${matcher.describe()}`
  const isShort = () => attempts.length < min || (retryAfter && !retriedAfterLimit)

  return {
    key: canonicalJson(['attempts', matcher.key, Object.keys(rules).sort()]),
    bounded: true,
    see(effect) {
      const answer = matcher.ask(effect)
      const { id = '', stage } = schedulingOf(effect) ?? {}
      if (!possibly(answer) || (stage === 'carried out' && scheduled.has(id))) return
      if (stage === 'scheduled') scheduled.add(id)
      const previous = attempts.at(-1)
      breaches.push(...breachesOf(effect, answer, previous).filter((breach) => typeof breach === 'string'))
      retriedAfterLimit ||= previous?.fault?.retryAfter !== undefined
      attempts.push(effect)
    },
    standing: () => (breaches.length > 0 ? 'broken' : isShort() ? 'short' : 'met'),
    matched: () => attempts,
    wanted,
    culprit: (window) => attempts.at(-1) ?? closestTo(matcher, window),
    explain(window) {
      const headline = `Expected ${wanted()}, found ${counted(attempts.length, 'attempt')}.`
      if (attempts.length === 0) return [headline, ...closestMiss(matcher, window)]
      const reasons =
        breaches.length > 0 ? breaches.slice(0, 5) : attempts.length < min ? [] : ['No attempt followed a rate limit.']
      return [[headline, ...reasons.map((reason) => `  ✗ ${reason}`)].join('\n'), `Attempts:\n${table(attempts)}`]
    },
  }
}
