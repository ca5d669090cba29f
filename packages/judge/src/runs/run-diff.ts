import { canonicalJson, clip, printable } from '@sinkbox/core'
import { type Effect, type Kind, specOf } from '@sinkbox/kinds'
import { outcomeOf } from '../wording/timeline.ts'

/** An effect with all that differs between two equal runs taken out. */
export interface Trace {
  kind: string
  action: string
  summary: string
  outcome: string
  /** For an idempotent replay: its outcome without the number of what it repeats, which reads before it would shift. */
  replayOutcome?: string
  /** What a transcript shows. */
  details: Record<string, string>
  /** All that a comparison takes. An export from before these were kept has none. */
  fields?: Record<string, string>
}

export function replayOutcomeOf(effect: Effect): string | undefined {
  return effect.outcome === 'replayed' ? outcomeOf({ ...effect, replayOf: undefined }) : undefined
}

export interface Difference {
  type: 'added' | 'missing' | 'changed' | 'reordered'
  /** One or more lines for a person. */
  text: string
}

interface Placed {
  trace: Trace
  seq: number
  /** What it is compared by. */
  values: Record<string, string>
}

const headOf = ({ kind, summary }: Trace) => `${kind} ${summary}`

export const hasFields = (traces: readonly Trace[]) => traces.every(({ fields }) => fields)

export const OLDER_EXPORT =
  'The export is from an earlier Sinkbox, so only what a transcript shows was compared. Export it again to compare every field.'

/** `ignore` names fields, or groups of them such as `headers`. */
function valuesOf(trace: Trace, byFields: boolean, ignore: readonly string[]): Record<string, string> {
  const { kind, action, outcome, summary, details, fields } = trace
  const all = Object.entries(byFields ? { ...fields } : { summary, ...details })
  const kept = all.filter(([name]) => !ignore.some((each) => name === each || name.startsWith(`${each}.`)))
  return { ...Object.fromEntries(kept), kind, action, outcome }
}

function changedKeys({ values: before }: Placed, { values: after }: Placed): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key])
}

/** A callback races with the app's next request, so where it falls in the log says nothing about the run. */
export function callbacksLast<T extends { kind: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => Number(a.kind === 'callback') - Number(b.kind === 'callback'))
}

type Numbered = Omit<Placed, 'values'>

const numbered = (traces: readonly Trace[]) => traces.map((trace, position) => ({ trace, seq: position + 1 }))

/** What a run did, as opposed to what it looked at or was told. Each keeps its number in the log. */
function actsIn(traces: readonly Trace[]): Numbered[] {
  return numbered(traces)
    .filter(({ trace }) => !specOf(trace.kind as Kind).passive)
    .map(({ trace, seq }) => ({
      seq,
      trace: { ...trace, outcome: trace.replayOutcome ?? trace.outcome },
    }))
}

/** Equal for runs that made the same writes, with the same outcomes. */
export function behaviourOf(traces: readonly Trace[]): string {
  return canonicalJson(actsIn(traces).map(({ trace }) => valuesOf(trace, true, [])))
}

/** `counts` chooses among the acts of `b`, by their numbers. */
export function diffActs(
  a: readonly Trace[],
  b: readonly Trace[],
  ignore: readonly string[] = [],
  counts = (_seq: number) => true,
): Difference[] {
  return compare(
    actsIn(a),
    actsIn(b).filter(({ seq }) => counts(seq)),
    ignore,
  )
}

/** How run `b` differs from run `a`. */
export function diffRuns(a: readonly Trace[], b: readonly Trace[], ignore: readonly string[] = []): Difference[] {
  return compare(numbered(callbacksLast(a)), numbered(callbacksLast(b)), ignore)
}

function compare(a: Numbered[], b: Numbered[], ignore: readonly string[]): Difference[] {
  const byFields = hasFields([...a, ...b].map(({ trace }) => trace))
  const placed = (each: Numbered) => ({ ...each, values: valuesOf(each.trace, byFields, ignore) })
  return diff(a.map(placed), b.map(placed))
}

/** Equal effects pair up first, and then those of one kind that are most alike. */
function diff(left: Placed[], right: Placed[]): Difference[] {
  const partners = new Map<Placed, Placed>()
  const equals = new Map<string, Placed[]>()
  for (const each of right.toReversed()) {
    const key = canonicalJson(each.values)
    const same = equals.get(key) ?? []
    same.push(each)
    equals.set(key, same)
  }
  for (const each of left) {
    const partner = equals.get(canonicalJson(each.values))?.pop()
    if (partner) partners.set(each, partner)
  }

  const added = new Set([...equals.values()].flat().sort((x, y) => x.seq - y.seq))
  const differences: Difference[] = []
  for (const each of left.filter((one) => !partners.has(one))) {
    const alike = [...added]
      .filter(({ trace }) => trace.kind === each.trace.kind && trace.action === each.trace.action)
      .slice(0, 50)
    const [partner] = alike.sort((x, y) => changedKeys(each, x).length - changedKeys(each, y).length)
    if (partner) {
      added.delete(partner)
      partners.set(each, partner)
    }
    differences.push(partner ? changed(each, partner) : whole('missing', '-', each))
  }
  differences.push(...[...added].map((each) => whole('added', '+', each)))

  const pairs = left.flatMap((each) => (partners.has(each) ? [{ from: each, to: partners.get(each)?.seq ?? 0 }] : []))
  const inOrder = longestRising(pairs.map(({ to }) => to))
  for (const { from, to } of pairs.filter((pair) => !inOrder.has(pair.to))) {
    differences.push({ type: 'reordered', text: printable(`↕ reordered #${from.seq} → #${to} ${headOf(from.trace)}`) })
  }
  return differences
}

function whole(type: 'added' | 'missing', sign: string, { trace, seq }: Placed): Difference {
  return { type, text: printable(`${sign} ${type} #${seq} ${headOf(trace)}   ${trace.outcome}`) }
}

function changed(a: Placed, b: Placed): Difference {
  const keys = changedKeys(a, b)
  // A field that only restates another, as a mail's wording may its text, is shown once.
  const isLike = (key: string) => (other: string) =>
    [a, b].every(({ values }) => values[other]?.trim() === values[key]?.trim())
  const lines = keys
    .filter((key) => keys.find(isLike(key)) === key)
    .map((key) => {
      const was = a.values[key] ?? '(absent)'
      const is = b.values[key] ?? '(absent)'
      let same = 0
      while (was[same] === is[same] && same < was.length) same++
      const nearChange = (text: string) => clip(same > 60 ? `…${text.slice(same - 30)}` : text, 120)
      return `    ${key}: ${nearChange(was)} → ${nearChange(is)}`
    })
  return {
    type: 'changed',
    text: [`~ changed #${a.seq} → #${b.seq} ${headOf(a.trace)}`, ...lines].map(printable).join('\n'),
  }
}

/** The members of a longest rising subsequence: the effects that kept their order. */
function longestRising(numbers: readonly number[]): Set<number> {
  const tails: number[] = []
  const previous = new Map<number, number | undefined>()
  for (const number of numbers) {
    const length = tails.findLastIndex((tail) => tail < number) + 1
    previous.set(number, tails[length - 1])
    tails[length] = number
  }
  const kept = new Set<number>()
  for (let number = tails.at(-1); number !== undefined; number = previous.get(number)) kept.add(number)
  return kept
}
