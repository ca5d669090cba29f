import { createServer, ServerResponse } from 'node:http'
import type { Listener } from '@sinkbox/sink-kit'
import express, { type Express } from 'express'
import type { Context } from '../context.ts'
import { serveHttp } from '../network/listen.ts'
import { WebSocketsOnlyRequest } from '../network/upgrades.ts'
import type { Scheduler } from '../scheduler/scheduler.ts'
import { Guard } from './access.ts'
import { allEndpoints } from './endpoints.ts'
import type { FirstSteps } from './first-steps.ts'
import { answerErrors, guarded, listenerOf } from './middleware.ts'
import { openApiEndpoints } from './openapi.ts'
import { pageRoutes } from './page.ts'
import { noRoute, routerOf } from './router.ts'
import { serveEndpoint } from './serve-endpoint.ts'
import { createStream } from './stream/stream.ts'

export interface ControlOptions {
  host: string
  port: number
  /** The folder of the built live view. */
  page?: URL
  token?: string
  /** What `/api/docs` begins with, for a reader who reached the server at this origin. */
  firstSteps?: (origin: string) => FirstSteps
}

/** The control port: the query API, the websockets and the live view. */
export async function serveControl(context: Context, scheduler: Scheduler, options: ControlOptions): Promise<Listener> {
  const { host, port, token } = options
  const guard = new Guard(host, token)
  if (!guard.onLoopback && token === undefined) {
    context.warn(`Listening on ${host} with no --token: anyone who can reach this machine can read and erase the log.`)
  }
  const app = createApp(context, scheduler, guard, options)
  const stream = createStream(context, guard)

  const server = createServer({ keepAliveTimeout: 120_000, ...classesFor(app) }, listenerOf(context, app))
  server.on('upgrade', stream.upgrade)
  const listener = await serveHttp(server, host, port, '--port')
  return { port: listener.port, close: () => stream.close().then(listener.close) }
}

/** Express changes the prototype of each request and response, which slows all that touches them, unless they have it already. */
function classesFor(app: Express) {
  class Request extends WebSocketsOnlyRequest {}
  class Response extends ServerResponse<Request> {}
  // Express's prototype is about to take the place of the one that has these.
  const ownMembers = Object.getOwnPropertyDescriptors(WebSocketsOnlyRequest.prototype)
  app.request = Object.setPrototypeOf(Object.defineProperties(Request.prototype, ownMembers), app.request)
  app.response = Object.setPrototypeOf(Response.prototype, app.response)
  return { IncomingMessage: Request, ServerResponse: Response }
}

function createApp(
  context: Context,
  scheduler: Scheduler,
  guard: Guard,
  { page, firstSteps }: ControlOptions,
): Express {
  const endpoints = allEndpoints(context, scheduler)
  const apiRoutes = [...endpoints, ...openApiEndpoints(endpoints, firstSteps)].map((each) =>
    serveEndpoint(each, context.room),
  )
  const viewRoutes = page ? pageRoutes(page) : []

  const app = express()
  app.disable('x-powered-by').disable('etag').enable('case sensitive routing')
  app.use(guarded(guard))
  // Any router that is mounted here is behind the guard.
  app.use(routerOf(apiRoutes))
  app.use(routerOf(viewRoutes))
  app.use(noRoute([...apiRoutes, ...viewRoutes]))
  app.use(answerErrors(context))
  return app
}
