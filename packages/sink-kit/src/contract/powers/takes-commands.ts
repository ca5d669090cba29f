import type * as z from 'zod'
import type { Route } from '../../http/routes.ts'
import type { Transaction } from '../transaction.ts'

/** A control route under `/api/sandboxes/:id`, for tests to steer a sink. */
export interface Command<Body extends z.ZodType = z.ZodType> extends Route {
  summary: string
  body: Body
  run(transaction: Transaction, body: z.output<Body>, params: Record<string, string>): unknown
}

/** A sink that a test can steer. */
export interface TakesCommands {
  commands: Command[]
}
