import type { Services } from './services.ts'

/** The parts of the agent. A variant swaps one of them. */
export interface Parts {
  refund(services: Services, signal?: AbortSignal): Promise<unknown>
  tell(services: Services): Promise<unknown>
  /** Resolves to whether it refunded. */
  job(services: Services, parts: Parts, signal?: AbortSignal): Promise<boolean>
  /** Makes the handler of Stripe's events. */
  handler(services: Services): (type: string) => Promise<unknown>
}

export async function retried<T>(work: (attempt: number) => Promise<T>, attempt = 1): Promise<T> {
  return work(attempt).catch((error) => (attempt < 3 ? retried(work, attempt + 1) : Promise.reject(error)))
}

export const careful: Parts = {
  // The key comes from the ticket, so a retry and a restart are both the same refund.
  refund: ({ refund }) => retried(() => refund('ticket-7')),

  // A mail has no key, and one that failed may have gone out, so it is not tried again.
  tell: ({ mail }) => mail(),

  async job(services, { refund, tell }, signal) {
    if (await retried(services.isRefunded)) return false
    await refund(services, signal)
    // Marking comes before telling, so a restart tells nobody twice.
    await retried(services.markRefunded)
    await tell(services)
    await services.post('/tickets')
    return true
  },

  // Either event may come first, or twice.
  handler({ post }) {
    let booking: Promise<unknown> | undefined
    let closing: Promise<unknown> | undefined
    return async (type) => {
      booking ??= post('/ledger')
      await booking
      if (type === 'charge.refunded') closing ??= post('/ledger/close')
      await closing
    }
  },
}
