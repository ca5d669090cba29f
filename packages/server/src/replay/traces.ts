import { canonicalJson, foldText, printable } from '@sinkbox/core'
import { callbacksLast, outcomeOf, replayOutcomeOf, type Trace } from '@sinkbox/judge'
import { type Effect, specOf } from '@sinkbox/kinds'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { scrubber } from './scrubber.ts'

export const isBlank = (text: string) => ['', 'null', '[]', '{}'].includes(text)

/** The log with no ports, credentials, times, generated ids, Message-IDs or MIME boundaries. */
export function tracesIn(sandbox: Sandbox, safe = (effect: Effect) => effect): Map<Effect, Trace> {
  const effects = callbacksLast(sandbox.after(0))
  const places = new Map(effects.map(({ seq }, position) => [seq, position + 1]))
  const { scrub, alias } = scrubber(sandbox)
  function traceOf(effect: Effect): Trace {
    const summary = scrub(specOf(effect.kind).summary(effect))
    const { idempotencyKey } = effect
    const texts = Object.entries(specOf(effect.kind).transcript(effect)).map(([name, value]) => {
      return [name, typeof value === 'string' ? foldText(value).trim() : canonicalJson(value)] as const
    })
    const details = texts.filter(([, text]) => !isBlank(text)).map(([name, text]) => [name, scrub(text)])
    const key = idempotencyKey === undefined ? {} : { key: alias('key', idempotencyKey) }
    return {
      kind: effect.kind,
      action: effect.action,
      summary,
      outcome: scrub(outcomeOf({ ...effect, replayOf: places.get(effect.replayOf ?? 0) })),
      replayOutcome: replayOutcomeOf(effect),
      details: { ...Object.fromEntries(details), ...key },
    }
  }
  return new Map(effects.map((effect) => [effect, traceOf(safe(effect))]))
}

export function transcriptOf(sandbox: Sandbox): string {
  const sectionOf = ({ kind, step }: Effect) => (kind === 'callback' ? 'callbacks' : step)
  const lines = [...tracesIn(sandbox)].flatMap(([effect, { kind, summary, outcome, details }], position, all) => {
    const [previous] = all[position - 1] ?? []
    return [
      ...(sectionOf(effect) !== (previous && sectionOf(previous))
        ? [`── ${sectionOf(effect) ?? 'outside any step'} ──`]
        : []),
      `#${position + 1} ${kind} ${summary}   ${outcome}`,
      ...Object.entries(details).map(([name, text]) => `     ${name}: ${text}`),
    ]
  })
  const missing = sandbox.lost + sandbox.log.dropped
  return [...lines, ...(missing > 0 ? [`(${missing} more were lost or dropped)`] : [])]
    .map((line) => `${printable(line)}\n`)
    .join('')
}
