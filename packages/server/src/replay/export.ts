import { randomUUID } from 'node:crypto'
import { stringifyJson } from '@sinkbox/core'
import { type ControlLine, type EffectLine, EXPORT_VERSION, type ExportHeader, type Trace } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { Transaction } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { Problem } from '../problem.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { Censor } from '../verdicts/censor.ts'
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

/** As bytes, which take no room in the heap. */
const asLine = (value: unknown) => Buffer.from(`${stringifyJson(value)}\n`)

interface ExportOptions {
  censor?: Censor
  traces?: Map<Effect, Trace>
  /** Whether its body holds a secret, and must be left out. */
  leaks?(effect: Effect): boolean
}

/** The sandbox's worlds, controls and effects as JSON Lines, in the order in which they came. */
export async function exportOf(
  context: Context,
  sandbox: Sandbox,
  { censor = new Censor(context), traces: given, leaks = () => false }: ExportOptions = {},
): Promise<Buffer> {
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
    .map(({ after, ...line }) => ({ place: after + 0.5, bytes: asLine({ type: 'control', ...line }) }))

  const traces = given ?? (await comparableTracesIn(context, sandbox))
  const lines = [...controls]
  for (const [effect, { fields, replayOutcome: _derived, ...trace }] of traces) {
    const content = leaks(effect) ? undefined : await context.journal.content(sandbox.id, effect.seq)
    const line: EffectLine = {
      type: 'effect',
      effect: censor.safe(effect),
      raw: Buffer.from(content?.raw ?? []).toString('base64'),
      request: censor.withheld(content?.request),
      trace,
      fields,
    }
    lines.push({ place: effect.seq, bytes: asLine(line) })
  }
  const inOrder = lines.sort((a, b) => a.place - b.place).map(({ bytes }) => bytes)
  return Buffer.concat([asLine(header), ...inOrder, asLine({ type: 'end', effects: traces.size })])
}
