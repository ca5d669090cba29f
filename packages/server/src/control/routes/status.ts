import * as z from 'zod'
import type { Context } from '../../context.ts'
import { Download, type Endpoint, endpoint } from '../endpoint.ts'

/** How the server itself is doing. */
export function statusEndpoints({ metrics, sandboxes, flights }: Context): Endpoint[] {
  return [
    endpoint({
      method: 'GET',
      path: '/api/health',
      summary: 'Answers once every port listens.',
      output: z.object({ status: z.literal('ok') }),
      handle: () => ({ status: 'ok' }),
    }),
    endpoint({
      method: 'GET',
      path: '/metrics',
      summary: 'Counters for Prometheus.',
      output: 'text/plain',
      handle: () => new Download(metrics.render(sandboxes, flights), { 'content-type': 'text/plain; version=0.0.4' }),
    }),
  ]
}
