import { nearestName, own, printable } from '@sinkbox/core'
import type { Route } from '@sinkbox/sink-kit'
import { type RequestHandler, Router } from 'express'
import { Problem } from '../problem.ts'
import { urlOf } from './request.ts'

/** No path has a wildcard, so each parameter is one string. */
export type Handler = RequestHandler<Record<string, string>>

export interface ServedRoute extends Route {
  handler: Handler
}

const VERBS: Record<string, 'get' | 'post' | 'put' | 'patch' | 'delete'> = {
  GET: 'get',
  POST: 'post',
  PUT: 'put',
  PATCH: 'patch',
  DELETE: 'delete',
}

/** A path has one spelling, and takes only the methods that are listed for it. */
export function routerOf(routes: readonly ServedRoute[]): Router {
  const router = Router({ caseSensitive: true, strict: true })
  for (const path of pathsOf(routes)) {
    const here = routes.filter((each) => each.path === path)
    const refuse = wrongMethod(here)
    // Express would otherwise answer HEAD with the GET handler.
    const route = router.route(path).head(refuse)
    for (const { method, handler } of here) {
      const verb = own(VERBS, method)
      if (!verb) throw new Error(`The control port cannot serve ${method} ${path}.`)
      route[verb](handler)
    }
    route.all(refuse)
  }
  return router
}

/** Answers what no router took, with the nearest of these routes as a hint. */
export function noRoute(routes: readonly Route[]): RequestHandler {
  return (request) => {
    const path = urlOf(request).pathname
    const general = path.replace(/^(\/api\/sandboxes)\/[^/]+/, '$1/:id')
    const near = nearestName(general, pathsOf(routes))
    throw new Problem(404, `No route is at ${printable(path)}. ${near ? `Did you mean ${near}?` : 'See /api/docs.'}`)
  }
}

function wrongMethod(routes: readonly Route[]): RequestHandler {
  const allowed = routes.map(({ method }) => method).join(' or ')
  return (request) => {
    throw new Problem(405, `${printable(urlOf(request).pathname)} takes ${allowed}, not ${request.method}.`)
  }
}

function pathsOf(routes: readonly Route[]): string[] {
  return [...new Set(routes.map(({ path }) => path))]
}
