import { clip, formatMoney, InputError, named, parseInput, strict, surely } from '@sinkbox/core'
import {
  compileMatcher,
  type EffectRow,
  Retries,
  type Row,
  type SandboxSummary,
  type ViewMessage,
} from '@sinkbox/judge'
import { amountOf, type Effect, specOf } from '@sinkbox/kinds'
import * as z from 'zod'
import type { Context } from '../../context.ts'
import { faultsOf, statusOf } from '../../faults/faults.ts'
import type { Sandbox } from '../../sandbox/sandbox.ts'
import { vocabularyOf } from '../../verdicts/vocabulary.ts'
import { findSandbox } from '../endpoint.ts'
import { parseBody } from '../request.ts'
import { wholeText } from '../schemas.ts'
import type { Feed } from './follow.ts'

const selection = { sandbox: z.string().optional(), match: z.string().optional() }
const streamQuery = strict({ ...selection, after: wholeText.optional(), until: named('end', ['closed']).optional() })

/** A stream may begin before its sandbox is contained, so `egress` is always a kind here. */
function filterOf(context: Context, match: string | undefined, only?: Sandbox): (effect: Effect) => boolean {
  if (match === undefined) return () => true
  const known = only ? vocabularyOf(context, only) : context.vocabulary
  const { ask } = compileMatcher(parseBody(match), { vocabulary: { ...known, kinds: [...known.kinds, 'egress'] } })
  return (effect) => surely(ask(effect))
}

/** `/api/stream`: the backlog, then live effects, from one cursor so that there is no gap between them. */
export function effectFeed(context: Context, query: unknown): Feed {
  const { sandbox: id, after = 0, match, until } = parseInput(streamQuery, query)
  if (id === undefined && (after > 0 || until)) throw new InputError('"after" and "until" go with "sandbox".')
  const only = id === undefined ? undefined : findSandbox(context, id)
  const matches = filterOf(context, match, only)
  const cursors = new WeakMap<Sandbox, { seq: number; erased: number }>()
  return {
    only,
    shown: id,
    next(sandbox) {
      const { erased } = sandbox
      const cursor = cursors.get(sandbox) ?? { seq: after, erased }
      cursors.set(sandbox, cursor.erased === erased ? cursor : { seq: 0, erased })
      if (cursor.erased !== erased) return { type: 'reset', sandbox: sandbox.id }
      if (cursor.seq < sandbox.log.dropped) {
        cursor.seq = sandbox.log.dropped
        return { type: 'dropped', sandbox: sandbox.id, through: cursor.seq }
      }
      for (;;) {
        const [effect] = sandbox.after(cursor.seq, 1)
        if (!effect) return undefined
        cursor.seq = effect.seq
        if (matches(effect)) return { type: 'effect', effect }
      }
    },
    caughtUp(socket) {
      if (only?.deleted || (until && only?.closed)) socket.close(1000, 'The sandbox has ended.')
    },
  }
}

const BATCH = 500

/** `/api/view`: for the live view. A summary of every sandbox, and the rows of one, or of all. */
export function viewFeed(context: Context, query: unknown): Feed {
  const { sandbox: shown, match } = parseInput(strict(selection), query)
  const matches = filterOf(context, match)
  const cursors = new WeakMap<Sandbox, { seq: number; notes: number; of: unknown; summary: string; retries: Retries }>()
  let ready = false
  return {
    shown,
    gatherMs: 40,
    next(sandbox): ViewMessage | undefined {
      const known = cursors.get(sandbox)
      if (sandbox.deleted) return cursors.delete(sandbox) ? { type: 'deleted', sandbox: sandbox.id } : undefined
      const cursor =
        known?.of === sandbox.notes
          ? known
          : { seq: 0, notes: 0, of: sandbox.notes, summary: '', retries: new Retries() }
      const wanted = (shown ?? sandbox.id) === sandbox.id
      const effects = wanted ? sandbox.after(cursor.seq, BATCH) : []
      const notes = wanted && effects.length < BATCH ? sandbox.notes.slice(cursor.notes) : []
      const summary = summaryOf(sandbox)
      const next = {
        seq: effects.at(-1)?.seq ?? cursor.seq,
        notes: cursor.notes + notes.length,
        of: cursor.of,
        retries: cursor.retries,
        summary: JSON.stringify(summary),
      }
      cursors.set(sandbox, next)
      if (effects.length + notes.length === 0 && next.summary === cursor.summary) return undefined
      const rows: Row[] = [
        ...effects.flatMap((effect) => {
          const retryOf = cursor.retries.see(effect)
          return matches(effect) ? { ...rowOf(effect, sandbox.log.arrivalOf(effect)), retryOf } : []
        }),
        ...notes,
      ]
      return { type: 'rows', summary, rows, fresh: cursor !== known }
    },
    caughtUp(socket) {
      if (!ready) socket.send(JSON.stringify({ type: 'ready' } satisfies ViewMessage))
      ready = true
    },
  }
}

export function summaryOf(sandbox: Sandbox): SandboxSummary {
  const { id, settings, lastSeq: effects } = sandbox
  return {
    id,
    name: settings.name,
    effects,
    verdict: verdictOf(sandbox),
    closed: sandbox.closed !== undefined,
    dropped: sandbox.log.dropped,
    faults: sandbox.read((transaction) => faultsOf(transaction).all().map(statusOf)),
  }
}

function verdictOf({ notes, closed, asserted }: Sandbox): SandboxSummary['verdict'] {
  if (notes.some(({ type }) => type === 'failure')) return 'failed'
  if (closed === undefined) return 'open'
  return asserted ? 'passed' : 'closed'
}

function rowOf(effect: Effect, arrivedAt: number): EffectRow {
  const { id, sandbox, seq, at, kind, outcome, replayOf, error, fault, warnings } = effect
  const spec = specOf(kind)
  const money = amountOf(effect)
  const amount = money && formatMoney(money)
  const title = spec.preview ? spec.preview(effect) : effect.provider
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
    summary: clip(spec.summary(effect), 120),
    title: title && clip(title, 120),
    remark: fault ? `fault: ${fault.do} ${fault.when} the commit` : error && clip(error.message, 120),
    warnings: warnings.length,
  }
}
