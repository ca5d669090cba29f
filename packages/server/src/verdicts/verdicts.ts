import { counted, printable, quote } from '@sinkbox/core'
import { type ExpectVerdict, type Judge, table, type Verdict } from '@sinkbox/judge'
import { foundBy, type Need } from '../backlog/backlog.ts'
import type { Context } from '../context.ts'
import { faultsOf, statusOf } from '../faults/faults.ts'
import { mayBeFound } from '../log/log.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { reviewBounds } from './bounds.ts'
import { MOST_CHECK_MS } from './checks.ts'
import { report } from './report.ts'
import { waitFor } from './wait-for.ts'
import { Reading, Window } from './window.ts'

export interface Patience {
  timeoutMs: number
  quietMs: number
  signal: AbortSignal
}

/** Requests in flight get this long to finish even when an assertion won't wait for new ones. */
const LEAST_SETTLE_MS = 1000

/** Waits until the assertion is decided, and keeps its upper bound for the end of the window. */
export async function expect(
  context: Context,
  sandbox: Sandbox,
  newJudge: () => Judge,
  { source, ...patience }: Patience & { source: Reading['source'] },
): Promise<ExpectVerdict> {
  const { window } = sandbox
  const reading = new Reading(newJudge, window.startSeq, source)
  using _look = await context.backlog.look(sandbox.id, foundBy(reading.judge.lookups))
  const doubt = await watch(context, sandbox, patience, () => {
    reading.catchUp(sandbox.log)
    return reading.judge.standing()
  })
  const { judge } = reading
  const overtaken = sandbox.window !== window ? 'A step or a reset came while this assertion was waiting.' : undefined
  sandbox.asserted = true
  const met = judge.standing() === 'met'
  const effects = judge.matched()
  const obstacle = doubt ?? overtaken ?? holeIn(sandbox, [reading])
  context.metrics.countAssertion(met && !obstacle)
  if (met && !obstacle) {
    window.passed(reading, sandbox.log)
    await sandbox.inTurn(() => sandbox.saveCheckpoint())
    return { pass: true, effects, message: `Found ${judge.wanted()}.` }
  }

  if (!met) window.failed.add(judge.key)
  await context.backlog.read(sandbox)
  const seen = sandbox.after(reading.startSeq)
  const paragraphs = met
    ? [`Expected ${judge.wanted()}, but can't be sure. ${obstacle}`]
    : [...judge.explain(seen), ...(obstacle ? [obstacle] : [])]
  if (window.step !== undefined && !source.since)
    paragraphs.push(`Only effects since step ${quote(window.step)} count.`)
  const culprit = met ? undefined : judge.culprit?.(seen)
  return { pass: false, effects, ...(await report(context, sandbox, paragraphs, { culprit })) }
}

/** Checks the standing bounds now, and keeps them. */
export function recheck(context: Context, sandbox: Sandbox, patience: Patience): Promise<Verdict> {
  return endWindow(context, sandbox, patience, () => {})
}

/** Checks the standing bounds for the last time, and starts a new window. */
export function step(context: Context, sandbox: Sandbox, name: string, patience: Patience): Promise<Verdict> {
  return endWindow(context, sandbox, patience, () => {
    sandbox.enter(new Window(sandbox.lastSeq, name))
    // `default` lives on, so a loss must not fail it for good.
    if (sandbox === context.sandboxes.default) sandbox.forgiveLosses()
    sandbox.note('step', name)
    return sandbox.saveCheckpoint(true)
  })
}

/** Like a step, but the window that it leaves comes back at `endStage`. */
export function beginStage(context: Context, sandbox: Sandbox, name: string, patience: Patience): Promise<Verdict> {
  return endWindow(context, sandbox, patience, () => {
    const { startSeq, step } = sandbox.window.outer ?? sandbox.window
    sandbox.enter(new Window(sandbox.lastSeq, name, { startSeq, step }))
    sandbox.note('step', name)
    return sandbox.saveCheckpoint()
  })
}

/** Checks the stage's bounds for the last time. Later assertions see its effects along with all the others. */
export function endStage(context: Context, sandbox: Sandbox, patience: Patience): Promise<Verdict> {
  return endWindow(context, sandbox, patience, () => {
    const { outer, step } = sandbox.window
    // A reset in mid-stage has ended it already.
    if (!outer) return
    sandbox.enter(new Window(outer.startSeq, outer.step))
    sandbox.note('step', `end of ${step}`)
    return sandbox.saveCheckpoint()
  })
}

/** Checks the standing bounds again, and refuses all further traffic. `default` only drops its bounds. */
export function close(context: Context, sandbox: Sandbox, patience: Patience): Promise<Verdict> {
  const end = () => {
    const { startSeq, step, outer } = sandbox.window
    if (sandbox === context.sandboxes.default) sandbox.window = new Window(startSeq, step, outer)
    else sandbox.closed ??= { at: Date.now(), seq: sandbox.lastSeq }
    sandbox.holds.release()
    return sandbox.saveCheckpoint()
  }
  return endWindow(context, sandbox, patience, end, () => idleFaultsIn(sandbox))
}

/** Checks the standing bounds for the last time, and returns the sandbox to its start. */
export function reset(context: Context, sandbox: Sandbox, patience: Patience): Promise<Verdict> {
  sandbox.holds.release()
  return endWindow(context, sandbox, patience, () => context.worlds.reset(sandbox))
}

/** A test whose fault never fired has not tested what it says. */
function idleFaultsIn(sandbox: Sandbox): string[] {
  const idle = sandbox
    .read((transaction) => faultsOf(transaction).all())
    .filter(({ fired, spec }) => fired === 0 && !spec.optional)
  return idle.map((fault) => {
    const advice = fault.doubt ?? 'If that is fine, mark it optional.'
    return `A fault never fired: ${printable(statusOf(fault).description)}. ${advice}`
  })
}

/** Lets all that is under way land. Resolves to the reason, if there is one, why the log may not be whole. */
export function doubtAbout(context: Context, sandbox: Sandbox, patience: Patience): Promise<string | undefined> {
  sandbox.holds.endDelays()
  return watch(context, sandbox, patience, () => 'met')
}

/** What the standing bounds have to see. */
function neededBy(sandbox: Sandbox): Need {
  return (outline) => {
    const { policies, bounds } = sandbox.window
    return policies.length > 0 || [...bounds.values()].some(({ judge }) => mayBeFound(outline, judge.lookups))
  }
}

async function endWindow(
  context: Context,
  sandbox: Sandbox,
  patience: Patience,
  end: () => unknown,
  idleFaultsOf = (): string[] => [],
): Promise<Verdict> {
  using _look = await context.backlog.look(sandbox.id, neededBy(sandbox))
  const waited = await doubtAbout(context, sandbox, patience)
  // In turn, so that no effect can fall between the last check and the end.
  return await sandbox.inTurn(async () => {
    const standing = sandbox.window.bounds.size + sandbox.window.policies.length
    const { origin, safe, culprit, ...review } = await reviewBounds(context, sandbox)
    const paragraphs = [...review.paragraphs]
    // Something may have been lost while this waited for its turn.
    const doubt = waited ?? holeIn(sandbox, [...sandbox.window.bounds.values()])
    if (doubt && (standing > 0 || (sandbox.lost > 0 && sandbox !== context.sandboxes.default)))
      paragraphs.push(`Can't confirm the assertions. ${doubt}`)
    const idleFaults = idleFaultsOf()
    paragraphs.push(...idleFaults)
    const late = sandbox.closed ? sandbox.after(sandbox.closed.seq) : []
    if (late.length > 0)
      paragraphs.push(`${counted(late.length, 'request')} came after the close:\n${table(late.map(safe))}`)

    const isRepeat = review.isRepeat && paragraphs.length === review.paragraphs.length
    const verdict =
      paragraphs.length > 0
        ? {
            pass: false,
            ...(await report(context, sandbox, paragraphs, { safe, culprit })),
            origin,
            idleFaults,
            isRepeat,
          }
        : { pass: true, message: `${counted(standing, 'standing bound')} held.` }
    await end()
    return verdict
  })
}

/**
 * Returns once `standing` is broken, or is met with nothing in flight and enough silence, or time is up.
 * Resolves to the reason, if there is one, why the log as it stands can't be trusted to be whole.
 */
async function watch(
  context: Context,
  sandbox: Sandbox,
  { timeoutMs, quietMs, signal }: Patience,
  standing: Judge['standing'],
): Promise<string | undefined> {
  const start = performance.now()
  const deadline = start + timeoutMs
  const change = (until: number) => waitFor((watcher) => sandbox.watch(watcher), until, signal)
  let heard = { seq: sandbox.lastSeq, at: start }

  for (;;) {
    const overdue = performance.now() >= deadline || sandbox.closed !== undefined
    const before = await context.checks.withResults(sandbox, standing)
    const settling = before === 'met' || (before === 'short' && overdue)
    const settleBy = Math.max(
      deadline,
      performance.now() + (before === 'met' ? LEAST_SETTLE_MS : 0),
      start + LEAST_SETTLE_MS,
    )
    const unfinished = settling ? await context.flights.settle(sandbox, settleBy, signal) : 0

    const current = standing()
    if (performance.now() < deadline + MOST_CHECK_MS && context.checks.areUnderWayIn(sandbox)) continue
    const now = performance.now()
    const hole = holeIn(sandbox)
    if (hole) return hole
    if (sandbox.deleted || signal.aborted) return 'The sandbox went away while this assertion was waiting.'
    if (current === 'broken') return undefined
    if (unfinished > 0) return `${counted(unfinished, 'request')} had begun and not finished when time ran out.`
    if (current === 'short') {
      if (overdue) return undefined
      await change(deadline)
      continue
    }
    if (sandbox.lastSeq !== heard.seq) heard = { seq: sandbox.lastSeq, at: now }
    if (now >= heard.at + quietMs) return undefined
    if (heard.at > Math.max(deadline, start + quietMs)) return `The sandbox was never quiet for ${quietMs} ms.`
    await change(heard.at + quietMs)
  }
}

function holeIn({ lost, hasLostEarlier, log, window }: Sandbox, readings: Reading[] = []): string | undefined {
  if ((hasLostEarlier || log.dropped > 0) && readings.some(({ source }) => source.since))
    return 'This sandbox lost or dropped some effects, so it cannot count from the start. Reset it.'
  if (lost > 0) return `This sandbox lost ${counted(lost, 'effect')} to a limit or an error, so its log has a hole.`
  if (log.dropped <= window.startSeq) return undefined
  return `This sandbox dropped its oldest ${counted(log.dropped, 'effect')}, so its log has a hole. Begin a step, or reset it.`
}
