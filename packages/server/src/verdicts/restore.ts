// Brings back what stood in a sandbox's window when the server stopped.

import { parseInput } from '@sinkbox/core'
import type { Context } from '../context.ts'
import type { StoredSandbox } from '../journal/journal.ts'
import { assertion, judgeOf } from './assertions.ts'
import { checkRequest } from './check-request.ts'
import { Reading } from './window.ts'

/** A bound that this server can't judge must not pass unseen. */
export function restoreBounds(context: Context, { settings, checkpoint }: StoredSandbox): void {
  const sandbox = context.sandboxes.byId(settings.id)
  if (!sandbox) return
  for (const source of checkpoint.window?.bounds ?? []) {
    try {
      const input = parseInput(assertion, source)
      const reading = new Reading(() => judgeOf(context, sandbox, input), sandbox.window.startSeq, source)
      sandbox.window.bounds.set(reading.judge.key, reading)
    } catch (error) {
      sandbox.lost++
      const reason = error instanceof Error ? error.message : error
      context.warn(`Sandbox ${sandbox.id} has a bound that this server cannot check: ${reason}`)
    }
  }
}

/** A policy that names secrets has lost their values. */
export function restorePolicies({ sandboxes }: Context, { settings, checkpoint }: StoredSandbox): void {
  for (const source of checkpoint.window?.policies ?? []) {
    const request = parseInput(checkRequest, source)
    const needsSecrets = (request.policy.secrets ?? []).length > 0
    sandboxes.byId(settings.id)?.window.policies.push({ source, request: needsSecrets ? undefined : request })
  }
}
