import { durationSchema, strict } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import * as z from 'zod'
import type { Context } from '../../context.ts'
import type { Sandbox } from '../../sandbox/sandbox.ts'
import { held, hold, redeliver, release } from '../../scheduler/callbacks.ts'
import type { Scheduler } from '../../scheduler/scheduler.ts'
import { type Endpoint, endpoint, findOpenSandbox, findSandbox, steering } from '../endpoint.ts'

const clock = z.object({ now: z.string().describe('ISO 8601') })
const clockOf = (sandbox: Sandbox) => ({ now: new Date(sandbox.now).toISOString() })

/** The sandbox's clock, and the callbacks that it drives. */
export function timeEndpoints(context: Context, scheduler: Scheduler): Endpoint[] {
  const steer = <T>(id: string | undefined, work: (transaction: Transaction) => T) =>
    scheduler.around(findOpenSandbox(context, id), work)

  return [
    endpoint({
      method: 'GET',
      path: '/api/sandboxes/:id/clock',
      summary: "Read the sandbox's time.",
      output: clock,
      handle: ({ params }) => clockOf(findSandbox(context, params.id)),
    }),
    steering(context, {
      method: 'POST',
      path: '/api/sandboxes/:id/clock',
      summary: 'Move the clock on. Answers once all that fell due is done.',
      input: strict({ advance: durationSchema }),
      output: clock,
      async handle({ params, input }) {
        const sandbox = findOpenSandbox(context, params.id)
        await scheduler.advance(sandbox, input.advance)
        return clockOf(sandbox)
      },
    }),
    steering(context, {
      method: 'POST',
      path: '/api/sandboxes/:id/callbacks/hold',
      summary: 'Keep callbacks back from now on.',
      input: strict({}),
      handle: ({ params }) => steer(params.id, hold),
    }),
    endpoint({
      method: 'GET',
      path: '/api/sandboxes/:id/callbacks/held',
      summary: 'List the callbacks that are kept back.',
      output: z.object({
        callbacks: z.array(z.looseObject({ provider: z.string(), action: z.string(), url: z.string() })),
      }),
      handle: async ({ params }) => ({ callbacks: await steer(params.id, held) }),
    }),
    steering(context, {
      method: 'POST',
      path: '/api/sandboxes/:id/callbacks/release',
      summary: 'Send the held callbacks, and stop holding.',
      input: strict({
        order: z
          .union(
            [z.literal('reversed'), z.array(z.int().min(0)).max(1000)],
            'Expected "reversed" or a list of positions.',
          )
          .optional(),
      }),
      handle: ({ params, input }) => steer(params.id, (transaction) => release(transaction, input.order)),
    }),
    steering(context, {
      method: 'POST',
      path: '/api/sandboxes/:id/callbacks/redeliver',
      summary: 'Send a callback again, freshly signed.',
      input: strict({ seq: z.int().min(1) }),
      handle: ({ params, input }) => steer(params.id, (transaction) => redeliver(transaction, input.seq)),
    }),
  ]
}
