import { InputError, isPlainObject, type KeptRequest, parseJson } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { Trace } from './run-diff.ts'
import { replayOutcomeOf } from './run-diff.ts'

export const EXPORT_VERSION = 1

export interface ExportHeader {
  type: 'sinkbox-export'
  version: number
  name?: string
  seed: string
  /** ISO 8601 */
  startedAt: string
  /** The worlds that were loaded before the first request. */
  worlds: unknown[]
}

/** A call by the test that steered the sandbox: a seed, a fault, a move of the clock. */
export interface ControlLine {
  type: 'control'
  at: string
  method: string
  /** Below `/api/sandboxes/:id`. */
  path: string
  body: unknown
}

export interface EffectLine {
  type: 'effect'
  effect: Effect
  /** The message or body, in base64. */
  raw: string
  /** The rest of the request. An effect that the provider made by itself has none, and nor has an older export. */
  request?: KeptRequest
  trace: Omit<Trace, 'fields' | 'replayOutcome'>
  /** Beside the trace and not in it, so that an earlier Sinkbox can still read the line. */
  fields?: Trace['fields']
}

export interface Export {
  header: ExportHeader
  lines: (ControlLine | EffectLine)[]
}

const SHAPES: Record<string, (line: Record<string, unknown>) => boolean> = {
  'sinkbox-export': (line) => typeof line.seed === 'string' && Array.isArray(line.worlds) && isTime(line.startedAt),
  control: (line) => typeof line.method === 'string' && typeof line.path === 'string' && isTime(line.at),
  effect: ({ effect, raw, trace }) =>
    isPlainObject(effect) && isTime(effect.at) && typeof raw === 'string' && isPlainObject(trace),
  end: (line) => Number.isInteger(line.effects),
}

const isTime = (value: unknown) => typeof value === 'string' && !Number.isNaN(Date.parse(value))

/** Reads JSON Lines. The last line counts the effects, so that a file which was cut short can't pass for a whole run. */
export function parseExport(text: string): Export {
  const rows = text
    .split(/\r\n?|\n/)
    .flatMap((line, position) => (line.trim() === '' ? [] : [readLine(line.trim(), position + 1)]))
  const [header, ...lines] = rows
  const end = lines.pop()
  if (header?.type !== 'sinkbox-export')
    throw new InputError('This is not a Sinkbox export: its first line is missing.')
  const effects = lines.filter((line) => line.type === 'effect').length
  if (
    end?.type !== 'end' ||
    end.effects !== effects ||
    lines.some(({ type }) => type !== 'effect' && type !== 'control')
  ) {
    throw new InputError('The export is incomplete: lines are missing or were added.')
  }
  return { header, lines } as unknown as Export
}

function readLine(line: string, number: number): Record<string, unknown> {
  let row: unknown
  try {
    row = parseJson(line, 2000)
  } catch {
    throw new InputError(`Line ${number} is not JSON. An export has one object on each line.`)
  }
  if (isPlainObject(row) && row.type === 'sinkbox-export' && row.version !== EXPORT_VERSION) {
    throw new InputError(
      `The export has format version ${Number(row.version)}, and this Sinkbox reads ${EXPORT_VERSION}. Upgrade it.`,
    )
  }
  if (isPlainObject(row) && Object.hasOwn(SHAPES, String(row.type)) && SHAPES[String(row.type)]?.(row)) return row
  throw new InputError(`Line ${number} is not a line of a Sinkbox export.`)
}

export function traceOf({ trace, fields, effect }: EffectLine): Trace {
  return { ...trace, fields, replayOutcome: replayOutcomeOf(effect) }
}

export function tracesOf({ lines }: Export): Trace[] {
  return lines.flatMap((line) => (line.type === 'effect' ? traceOf(line) : []))
}
