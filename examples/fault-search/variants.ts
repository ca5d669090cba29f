import { randomUUID } from 'node:crypto'
import { careful, type Parts, retried } from './careful.ts'

/** Each passes on a quiet day, and has one bug. */
export const variants: Record<string, Partial<Parts>> = {
  'new-key-on-retry': { refund: ({ refund }) => retried(() => refund(randomUUID())) },

  'new-key-as-last-resort': {
    refund: ({ refund }) => retried((attempt) => refund(attempt < 3 ? 'ticket-7' : randomUUID())),
  },

  'forgets-key-in-a-crash': {
    refund({ refund }) {
      const key = randomUUID()
      return retried(() => refund(key))
    },
  },

  'promises-a-failed-refund': { refund: (services) => careful.refund(services).catch(() => {}) },

  'never-gives-up': {
    async refund({ refund }, signal) {
      while (!signal?.aborted) if (await refund('ticket-7').catch(() => false)) return
    },
  },

  'retries-the-mail': { tell: ({ mail }) => retried(mail) },

  'starts-over-after-a-failed-mail': {
    job: (services) =>
      retried(async (attempt) => {
        await retried(() => services.refund(`ticket-7-job-${attempt}`))
        await services.mail()
      })
        .then(() => services.post('/tickets'))
        .then(() => true),
  },

  'books-each-event': {
    handler({ post }) {
      let booking: Promise<unknown> | undefined
      return async (type) => {
        if (type === 'refund.created' || !booking) booking = post('/ledger')
        await booking
        if (type === 'charge.refunded') await post('/ledger/close')
      }
    },
  },

  'trusts-the-order-of-events': {
    handler({ post }) {
      const seen = new Set<string>()
      return async (type) => {
        if (seen.has(type)) return
        seen.add(type)
        await post(type === 'refund.created' ? '/ledger' : '/ledger/close')
      }
    },
  },
}
