import type { Fault, FaultStatus, FaultTiming } from '@sinkbox/judge'
import type { Matcher } from '@sinkbox/kinds'
import { plainMatcher } from '../assertions/plain.ts'
import { callerOf } from '../errors.ts'
import type { Remote } from '../transport/remote.ts'

export interface ArmedFault {
  id: string
  /** Ends it, and lets go of the requests that it holds. */
  lift(): Promise<void>
}

/** Scripted failures. A fault that never fired fails the sandbox's close, unless it is `optional`. */
export class Faults {
  readonly #remote: Remote

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote
  }

  add(fault: Fault): Promise<ArmedFault> {
    return this.#arm(callerOf(this.add), fault)
  }

  /** It happened, but the call failed: the reply breaks off, which SDKs don't retry by themselves. */
  happenedButFailed(match: Matcher, timing?: FaultTiming): Promise<ArmedFault> {
    return this.#arm(callerOf(this.happenedButFailed), { ...timing, match, when: 'after', do: 'cut' })
  }

  /** It happened, and then the provider went silent, until the client gives up. */
  happenedButTimedOut(match: Matcher, timing?: FaultTiming): Promise<ArmedFault> {
    return this.#arm(callerOf(this.happenedButTimedOut), { ...timing, match, when: 'after', do: 'hang' })
  }

  /** It happened, and no reply came. Stripe's SDK retries this unseen, with the same key. */
  lostReply(match: Matcher, timing?: FaultTiming): Promise<ArmedFault> {
    return this.#arm(callerOf(this.lostReply), { ...timing, match, when: 'after', do: 'drop' })
  }

  /** It did not happen: the provider answered with a temporary error. */
  failed(match: Matcher, timing?: FaultTiming): Promise<ArmedFault> {
    return this.#arm(callerOf(this.failed), { ...timing, match, do: 'error' })
  }

  rateLimited(match: Matcher, options?: FaultTiming & { retryAfter?: number }): Promise<ArmedFault> {
    return this.#arm(callerOf(this.rateLimited), { ...options, match, do: 'rate-limit' })
  }

  /** One sink, or every sink, is down until this is lifted. */
  outage(sink?: string, timing?: FaultTiming): Promise<ArmedFault> {
    return this.#arm(callerOf(this.outage), { ...timing, sink, do: 'outage' })
  }

  async list(): Promise<FaultStatus[]> {
    return (await this.#remote.get<{ faults: FaultStatus[] }>(this.list, '/faults')).faults
  }

  async liftAll(): Promise<void> {
    await this.#remote.send(callerOf(this.liftAll), 'DELETE', '/faults')
  }

  async #arm(caller: string, fault: Fault): Promise<ArmedFault> {
    const body = 'match' in fault ? { ...fault, match: plainMatcher(fault.match) } : fault
    const { id } = await this.#remote.send<{ id: string }>(caller, 'POST', '/faults', body)
    const lift = (): Promise<void> => this.#remote.send(callerOf(lift), 'DELETE', `/faults/${id}`)
    return { id, lift }
  }
}
