// New, seen and deleted. These are rows beside the log, so nothing that a reader does reaches a verdict.
import type { Labels } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'
import type { Log } from '../log/log.ts'
import { LABELS } from './label-table.ts'
import type { Sandbox } from './sandbox.ts'

const NONE: Labels = {}

export const allLabelsIn = (sandbox: Sandbox) => sandbox.rows(LABELS) as ReadonlyMap<string, Labels>
export const labelsOf = (sandbox: Sandbox, { id }: Effect) => allLabelsIn(sandbox).get(id) ?? NONE

/** An outline shows this too. */
export const isInInbox = ({ kind, outcome, action }: Effect) =>
  outcome === 'accepted' && (specOf(kind).inboxActions?.includes(action) ?? false)

/** `change` gives the labels to set, from those that an effect has when the sandbox's turn comes. */
export function label(
  sandbox: Sandbox,
  effects: readonly Effect[],
  change: (labels: Labels, effect: Effect) => Labels,
): Promise<void> {
  return sandbox.transact((transaction) => {
    for (const effect of effects) {
      const before = labelsOf(sandbox, effect)
      const after = { ...before, ...change(before, effect) }
      if (JSON.stringify(after) !== JSON.stringify(before)) transaction.table(LABELS).set(effect.id, after)
    }
  })
}

const counts = new WeakMap<Log, { basis: string; through: number; unseen: number }>()

/** It goes on from its last count, unless a label has changed or effects were dropped. */
export function unseenIn(sandbox: Sandbox): number {
  const { log } = sandbox
  const basis = `${sandbox.revisionOf(LABELS)} ${log.dropped}`
  const last = counts.get(log)
  const count = last?.basis === basis ? last : { basis, through: 0, unseen: 0 }
  for (const effect of log.effects.slice(count.through)) {
    const { seen, deleted } = labelsOf(sandbox, effect)
    if (isInInbox(effect) && !seen && !deleted) count.unseen++
  }
  count.through = log.effects.length
  counts.set(log, count)
  return count.unseen
}
