import { randomUUID } from 'node:crypto'
import { masked, stringifyJson } from '@sinkbox/core'
import { type ControlLine, type EffectLine, EXPORT_VERSION, type ExportHeader, type Trace } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { Transaction } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { Problem } from '../control/problem.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { comparableTracesIn } from './fields.ts'

/** `after` is the last effect that came before it. */
type Control = Omit<ControlLine, 'type'> & { after: number }

const controlsOf = (transaction: Transaction) => transaction.table<Control>('server.controls')

/** Notes how the test steered the sandbox, so that a replay can do the same at the same point. */
export function noteControl(sandbox: Sandbox, control: Omit<Control, 'at'>): Promise<void> {
  return sandbox.transact((transaction) => {
    controlsOf(transaction).set(randomUUID(), { ...control, at: new Date(transaction.now).toISOString() })
  })
}

/** The sandbox's worlds, controls and effects as JSON Lines, in the order in which they came. */
export async function exportOf(
  context: Context,
  sandbox: Sandbox,
  censor?: { safe(effect: Effect): Effect; traces: Map<Effect, Trace>; withholdsBody(effect: Effect): boolean },
): Promise<string> {
  if (sandbox.lost + sandbox.log.dropped > 0)
    throw new Problem(409, 'This sandbox lost or dropped effects, so an export would not be the whole run.')
  const { name, seed } = sandbox.settings
  const { startedAt, worlds } = sandbox.read((transaction) => context.worlds.originOf(transaction))
  const header: ExportHeader = {
    type: 'sinkbox-export',
    version: EXPORT_VERSION,
    name,
    seed,
    startedAt: new Date(startedAt).toISOString(),
    worlds,
  }
  const controls = sandbox
    .read((transaction) => controlsOf(transaction).all())
    .map(({ after, ...line }) => ({ place: after + 0.5, line: { type: 'control', ...line } }))

  const traces = censor?.traces ?? (await comparableTracesIn(context, sandbox))
  const effects = await Promise.all(
    [...traces].map(async ([effect, { fields, ...trace }]) => {
      const content = censor?.withholdsBody(effect) ? undefined : await context.journal.content(sandbox.id, effect.seq)
      const raw = Buffer.from(content?.raw ?? []).toString('base64')
      return {
        place: effect.seq,
        line: {
          type: 'effect',
          effect: (censor?.safe ?? masked)(effect),
          raw,
          trace,
          fields,
        } as EffectLine,
      }
    }),
  )
  const lines = [...controls, ...effects].sort((a, b) => a.place - b.place).map(({ line }) => line)
  return [header, ...lines, { type: 'end', effects: effects.length }].map((line) => `${stringifyJson(line)}\n`).join('')
}
