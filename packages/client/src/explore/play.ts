// One run of a search, in this process.
import type { GateResult, Played, Policy } from '@sinkbox/judge'
import { SinkboxAssertionError, SinkboxError } from '../errors.ts'
import type { Box } from '../sandbox/box.ts'
import { setUp } from './set-up.ts'
import { watchRun } from './watch.ts'

/** `signal` aborts when the run is over, even if the function is not. */
export type Agent = (box: Box, signal: AbortSignal) => unknown

export const NO_CRASH = 'A function cannot be killed. To try crashes, run a program under "sinkbox explore --crash".'

interface Ending {
  error?: unknown
  /** Why Sinkbox gave up on it, if it did. */
  stopped?: string
}

async function runAgent(box: Box, policy: Policy, agent: Agent, timeoutMs: number): Promise<Ending> {
  const over = new AbortController()
  let timer: NodeJS.Timeout | undefined
  return new Promise<Ending>((end, fail) => {
    timer = setTimeout(end, timeoutMs, { stopped: `It was still running after ${timeoutMs} ms.` })
    const onCrash = () => fail(new SinkboxError(NO_CRASH))
    watchRun(box, policy, { onCrash, onEndless: (stopped) => end({ stopped }) }, over.signal).catch(fail)
    const running = (async () => agent(box, over.signal))()
    running
      .then(
        () => ({}),
        (error) => ({ error: error ?? 'nothing' }),
      )
      // Its servers still have to answer the callbacks that are due.
      .then((ending) => box.clock.advance(0).then(() => end(ending)))
      .catch(fail)
  }).finally(() => {
    clearTimeout(timer)
    over.abort()
  })
}

/** To throw is to give up, but an assertion that fails is never excused. */
function endGate({ error, stopped }: Ending, { mayGiveUp, exitCode }: Policy, shown: string): GateResult {
  const isAssertion = error instanceof Error && /AssertionError$/.test(error.name)
  const isExcused = error === undefined || (!isAssertion && (mayGiveUp || exitCode === 'any'))
  const message = stopped ?? (isExcused ? '' : `It threw ${shown}`)
  return { gate: isAssertion ? 'assertion' : 'exit', pass: message === '', message }
}

export async function play(box: Box, policy: Policy, agent: Agent, base: string, timeoutMs: number): Promise<Played> {
  await setUp(box, policy, base)
  const began = performance.now()
  const ending = await runAgent(box, policy, agent, timeoutMs)
  const wallMs = performance.now() - began
  // What it threw is its output, which comes back withheld if it holds a secret.
  const { gates, calls, output } = await box.report(policy, { base, wallMs, output: String(ending.error ?? '') })
  const closing = await box.close().then(
    () => [],
    (error) =>
      error instanceof SinkboxAssertionError
        ? { gate: 'close', pass: false, message: error.message }
        : Promise.reject(error),
  )
  return { calls, gates: [endGate(ending, policy, output), ...gates, closing].flat() }
}
