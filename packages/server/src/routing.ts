import { type Effect, recipientsOf } from '@sinkbox/core'
import type { Sandbox } from './sandbox.ts'
import type { Sandboxes } from './sandboxes.ts'

/** Where a request goes that names claimed recipients. */
export interface Routing {
  /** It applies the request, and its faults may strike. */
  lead: Sandbox
  /** The rest of those that it concerns. They log their share of the effects, as the lead decided them. */
  others: Sandbox[]
  belongs(effect: Effect, sandbox: Sandbox): boolean
}

/**
 * No sandbox may miss an effect that is its business. The sender's sandbox gets all of them, and a claimant those
 * that name it. `default` is no sender: it gets only what names someone whom nobody has claimed.
 */
export function routingOf(sandboxes: Sandboxes, sender: Sandbox, recipients: readonly string[]): Routing | undefined {
  const homeOf = (recipient: string) => sandboxes.claimantOf(recipient) ?? sender
  const homes = [...new Set(recipients.map(homeOf))]
  const claimants = homes.filter((home) => home !== sender)
  const [first] = claimants
  if (!first) return undefined
  const isAnonymous = sender === sandboxes.default
  const lead = isAnonymous ? (claimants.find(({ closed }) => !closed) ?? first) : sender
  return {
    lead,
    others: homes.filter((home) => home !== lead),
    belongs(effect, sandbox) {
      const named = recipientsOf(effect)
      if (sandbox === lead && (named.length === 0 || !isAnonymous)) return true
      return named.some((recipient) => homeOf(recipient) === sandbox)
    },
  }
}
