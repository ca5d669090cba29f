import { statusOfRefusal } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { Problem } from '../problem.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'

/** Traces and safe copies of every effect take about this many times what the log does. */
const COPIES = 2
/** A small log is never refused, so that a full server can still judge other tests. */
const SMALL_BYTES = 1024 * 1024

/** Holds the memory for work that has all of a log in the heap at once. It throws if there is too little. */
export function roomForWholeLog({ room }: Context, { log: { weight } }: Sandbox): Disposable {
  const share = room.share()
  const cost = COPIES * (weight.heap + weight.bulk)
  const refusal = cost > SMALL_BYTES ? share.afford(cost) : undefined
  if (refusal) throw new Problem(statusOfRefusal(refusal), refusal.message)
  return { [Symbol.dispose]: share.release }
}
