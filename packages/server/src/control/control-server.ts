import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { nearestName, parseInput, printable, stringifyJson } from '@sinkbox/core'
import { findRoute, type Listener } from '@sinkbox/sink-kit'
import * as z from 'zod'
import type { Context } from '../context.ts'
import { serveHttp } from '../network/listen.ts'
import { Problem, problemOf } from '../problem.ts'
import type { Scheduler } from '../scheduler/scheduler.ts'
import { Guard } from './access.ts'
import { Download, type Endpoint, endpoint } from './endpoint.ts'
import { openApiEndpoints } from './openapi.ts'
import { pageEndpoints } from './page.ts'
import { queryOf, readJson, urlOf } from './request.ts'
import { faultEndpoints } from './routes/faults.ts'
import { logEndpoints } from './routes/log.ts'
import { replayEndpoints } from './routes/replay.ts'
import { sandboxEndpoints } from './routes/sandboxes.ts'
import { shadowEndpoints } from './routes/shadow.ts'
import { timeEndpoints } from './routes/time.ts'
import { verdictEndpoints } from './routes/verdicts.ts'
import { createStream } from './stream/stream.ts'

const health = endpoint({
  method: 'GET',
  path: '/api/health',
  summary: 'Answers once every port listens.',
  output: z.object({ status: z.literal('ok') }),
  handle: () => ({ status: 'ok' }),
})

function noRoute(endpoints: readonly Endpoint[], method: string, path: string): Problem {
  const allowed = endpoints.filter((each) => findRoute([each], each.method, path)).map((each) => each.method)
  if (allowed.length > 0) return new Problem(405, `${printable(path)} takes ${allowed.join(' or ')}, not ${method}.`)
  const general = path.replace(/^(\/api\/sandboxes)\/[^/]+/, '$1/:id')
  const near = nearestName(general, [...new Set(endpoints.map((each) => each.path))])
  return new Problem(404, `No route is at ${printable(path)}. ${near ? `Did you mean ${near}?` : 'See /api/docs.'}`)
}

async function answer(
  endpoints: readonly Endpoint[],
  guard: Guard,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const { method = '' } = request
  const url = urlOf(request)
  if (guard.signIn(request, url, response)) return
  guard.check(request, url)
  const found = findRoute(endpoints, method, url.pathname)
  if (!found) throw noRoute(endpoints, method, url.pathname)
  const { route, params } = found

  const hangUp = new AbortController()
  response.once('close', () => response.writableFinished || hangUp.abort())
  const given = method === 'GET' ? queryOf(url) : await readJson(request)
  const input = route.input && parseInput(route.input, given)
  const result = await route.handle({
    input,
    given,
    params,
    url,
    signal: hangUp.signal,
  })

  const { bytes, headers } =
    result instanceof Download
      ? result
      : new Download(stringifyJson(result ?? {}), { 'content-type': 'application/json' })
  response.statusCode = route.status ?? 200
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value)
  response.end(bytes)
}

export interface ControlOptions {
  host: string
  port: number
  /** The folder of the built live view. */
  page?: URL
  token?: string
}

/** The control port: the query API, the websockets and the live view. */
export async function serveControl(
  context: Context,
  scheduler: Scheduler,
  { host, port, page, token }: ControlOptions,
): Promise<Listener> {
  const described = [
    health,
    endpoint({
      method: 'GET',
      path: '/metrics',
      summary: 'Counters for Prometheus.',
      output: 'text/plain',
      handle: () =>
        new Download(context.metrics.render(context.sandboxes, context.flights), {
          'content-type': 'text/plain; version=0.0.4',
        }),
    }),
    ...sandboxEndpoints(context, scheduler),
    ...logEndpoints(context),
    ...verdictEndpoints(context),
    ...timeEndpoints(context, scheduler),
    ...faultEndpoints(context),
    ...shadowEndpoints(context),
  ]
  described.push(
    ...replayEndpoints(
      context,
      scheduler,
      described.filter(({ steers }) => steers),
    ),
  )
  const endpoints = [...described, ...openApiEndpoints(described), ...(page ? pageEndpoints(page) : [])]
  const guard = new Guard(host, token)
  if (!guard.onLoopback && token === undefined) {
    context.warn(`Listening on ${host} with no --token: anyone who can reach this machine can read and erase the log.`)
  }
  const stream = createStream(context, guard)

  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff')
    answer(endpoints, guard, request, response).catch((error: unknown) => {
      const { status, body } = problemOf(error)
      if (status === 500) context.warn(`The API failed: ${error instanceof Error ? error.stack : error}`)
      response.writeHead(status, { 'content-type': 'application/problem+json' }).end(body)
    })
  })
  server.on('upgrade', stream.upgrade)
  const listener = await serveHttp(server, host, port, '--port')
  return { port: listener.port, close: () => stream.close().then(listener.close) }
}
