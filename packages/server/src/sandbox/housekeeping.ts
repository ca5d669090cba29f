// Keeps a long-running server within its limits, by letting go of what matters least.
import type { Context } from '../context.ts'
import type { Sandbox } from './sandbox.ts'

async function deleteOldestClosed({ sandboxes }: Context): Promise<boolean> {
  const [oldest] = sandboxes.closed
  if (oldest) await sandboxes.delete(oldest)
  return oldest !== undefined
}

async function trimDefault({ sandboxes: { default: sandbox }, warn }: Context): Promise<boolean> {
  if (sandbox.effects.length < 2) return false
  if (sandbox.log.dropped === 0)
    warn('The default sandbox is dropping its oldest effects. Reset it, or begin a step, before asserting on it.')
  await sandbox.dropOldest(Math.ceil(sandbox.effects.length / 10))
  return true
}

/** Closed sandboxes go first, and then the oldest effects of `default`. Resolves to why there is still no room. */
export async function makeRoomForEffect(context: Context, sandbox: Sandbox): Promise<string | undefined> {
  const { sandboxes, limits } = context
  if (sandbox === sandboxes.default && sandbox.effects.length >= limits.maxEffects) await trimDefault(context)
  while (sandboxes.weight.heap + sandboxes.weight.bulk >= limits.maxMemoryBytes) {
    if (!(await deleteOldestClosed(context)) && !(await trimDefault(context)))
      return `Sinkbox is at its memory limit of ${limits.maxMemoryBytes} bytes.`
  }
  return undefined
}

export async function makeRoomForSandbox(context: Context): Promise<string | undefined> {
  const { sandboxes, limits } = context
  while (sandboxes.size > limits.maxSandboxes) {
    if (!(await deleteOldestClosed(context)))
      return `${limits.maxSandboxes} sandboxes are open, which is the limit. Close some, or raise --max-sandboxes.`
  }
  return makeRoomForEffect(context, sandboxes.default)
}

export async function deleteExpired({ sandboxes, limits }: Context): Promise<void> {
  const isExpired = ({ closed, usedAt }: Sandbox) =>
    Date.now() > (closed ? closed.at + limits.closedLifetime : usedAt + limits.idleLifetime)
  const expired = sandboxes.all().filter((sandbox) => sandbox !== sandboxes.default && isExpired(sandbox))
  await Promise.allSettled(expired.map((sandbox) => sandboxes.delete(sandbox)))
}
