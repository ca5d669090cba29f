// Sandboxes and effects, as the live view lists them.
import { clip, formatMoney } from '@sinkbox/core'
import type { EffectRow, SandboxSummary } from '@sinkbox/judge'
import { amountOf, type Effect, specOf } from '@sinkbox/kinds'
import { faultsOf, statusOf } from '../../faults/faults.ts'
import { isInInbox, unseenIn } from '../../sandbox/labels.ts'
import type { Sandbox } from '../../sandbox/sandbox.ts'

export function summaryOf(sandbox: Sandbox): SandboxSummary {
  const { id, settings, lastSeq: effects, erased, revision, holds } = sandbox
  const faults = sandbox.read((transaction) => faultsOf(transaction).all())
  return {
    id,
    name: settings.name,
    effects,
    verdict: verdictOf(sandbox),
    closed: sandbox.closed !== undefined,
    dropped: sandbox.log.dropped,
    faults: faults.map((fault) => ({ ...statusOf(fault), holding: holds.countOf(fault.id) })),
    unseen: unseenIn(sandbox),
    erased,
    revision,
  }
}

function verdictOf({ notes, closed, asserted }: Sandbox): SandboxSummary['verdict'] {
  if (notes.some(({ type }) => type === 'failure')) return 'failed'
  if (closed === undefined) return 'open'
  return asserted ? 'passed' : 'closed'
}

export function rowOf(effect: Effect, arrivedAt: number): EffectRow {
  const { id, sandbox, seq, at, kind, outcome, replayOf, error, fault, warnings } = effect
  const spec = specOf(kind)
  const money = amountOf(effect)
  const amount = money && formatMoney(money)
  const title = spec.preview ? spec.preview(effect) : effect.provider
  const { name, summary = spec.summary(effect) } = spec.heading?.(effect) ?? {}
  return {
    type: 'effect',
    id,
    sandbox,
    seq,
    at,
    arrivedAt,
    kind,
    outcome,
    replayOf,
    amount,
    name,
    summary: clip(summary, 120),
    title: title && clip(title, 120),
    remark: fault ? `fault: ${fault.do} ${fault.when} the commit` : error && clip(error.message, 120),
    warnings: warnings.length,
    isInInbox: isInInbox(effect),
  }
}
