// The mirror file. docs/reference/mirror-file.md describes it.
import { isPlainObject, type Json, type JsonObject, lazy, named, strict } from '@sinkbox/core'
import * as z from 'zod'
import type { Schema } from './schemas.ts'

export const MIRROR_VERSION = 1

const SHOWN = [
  'total',
  'count',
  'page',
  'pages',
  'size',
  'offset',
  'nextPage',
  'nextOffset',
  'nextCursor',
  'nextUrl',
  'hasMore',
  'isLast',
  'link',
] as const

function define() {
  const name = z.string().regex(/^[\w-]{1,200}$/, 'A name has letters, digits, "_" and "-" only.')
  const text = z.string().min(1)
  const texts = z.array(text)
  const json = z.custom<Json>()
  const row = z.custom<JsonObject>(isPlainObject, 'Expected an object.')
  const schema = z.custom<Schema>(isPlainObject, 'Expected a JSON Schema.')
  const status = z.int().min(200).max(599)
  const refusal = strict({ status: status.min(400), body: json.optional() }).optional()
  const refusals = strict({ invalid: refusal, notFound: refusal, duplicate: refusal, conflict: refusal })
  const shown = z.record(text, named('figure', SHOWN)).optional()

  const made = z.discriminatedUnion('is', [
    strict({ is: z.literal('counter'), perParent: z.boolean().optional() }),
    strict({
      is: z.literal('random'),
      of: named('alphabet', ['uuid', 'hex', 'digits', 'letters and digits']),
      prefix: z.string().optional(),
      length: z.int().min(1).max(200).optional(),
    }),
    strict({
      is: z.literal('time'),
      of: named('moment', ['creation', 'last write']).optional(),
      while: row.optional(),
      as: named('format', ['iso', 'iso with milliseconds', 'unix', 'unix milliseconds', 'http']).optional(),
    }),
    strict({ is: z.literal('template'), text: z.string() }),
    strict({ is: z.literal('count'), of: name, where: row.optional() }),
  ])

  const resource = strict({
    /** The fields by which a path names one record. */
    id: texts.default([]),
    parent: name.optional(),
    /** There is one for each parent, from the start. */
    single: z.boolean().optional(),
    schema: schema.optional(),
    made: z.record(text, made).optional(),
    defaults: row.optional(),
    unique: texts.optional(),
    references: z.record(text, name).optional(),
    embeds: z.record(text, name).optional(),
    tidies: z
      .record(text, strict({ dropPrefix: text.optional(), case: named('case', ['lower', 'upper']).optional() }))
      .optional(),
  })

  const list = strict({
    order: text.optional(),
    defaults: z.record(text, z.string()).optional(),
    page: text.optional(),
    firstPage: z.int().min(0).max(1).optional(),
    offset: text.optional(),
    cursor: text.optional(),
    after: text.optional(),
    size: text.optional(),
    defaultSize: z.int().min(1).optional(),
    shows: shown,
    headers: z.record(name, named('figure', SHOWN)).optional(),
  })

  const route = strict({
    does: named('meaning', ['list', 'read', 'create', 'update', 'put', 'delete', 'action', 'answer', 'guess']),
    resource: name.optional(),
    keys: z.record(text, text).optional(),
    status: status.optional(),
    action: text.optional(),
    when: row.optional(),
    set: row.optional(),
    replaces: z.boolean().optional(),
    /** Parameters that are known to change nothing. */
    ignores: texts.optional(),
    ignoresMissing: z.boolean().optional(),
    description: z.string().optional(),
    request: strict({
      at: text.optional(),
      schema: schema.optional(),
      query: schema.optional(),
      headers: texts.optional(),
    }).optional(),
    reply: strict({
      at: text.optional(),
      idAt: text.optional(),
      schema: schema.optional(),
      body: json.optional(),
      isEmpty: z.boolean().optional(),
    }).optional(),
    list: list.optional(),
    errors: refusals.optional(),
  })

  const routeName = z
    .string()
    .regex(/^(?:(?:GET|POST|PUT|PATCH|DELETE) \/\S*|TOOL \S+)$/, 'Expected a route such as "GET /orders/{id}".')
  return strict({
    mirror: z.literal(
      MIRROR_VERSION,
      `This Sinkbox reads mirror files that say "mirror": ${MIRROR_VERSION}. Make one with "sinkbox mirror".`,
    ),
    name: name.optional(),
    basePath: z
      .string()
      .regex(/^(?:\/[^/]+)*$/, 'Expected a path such as /api/v1.')
      .optional(),
    resources: z.record(name, resource).default({}),
    routes: z.record(routeName, route),
    errors: refusals.optional(),
    schemas: z.record(z.string(), schema).default({}),
  })
}

/** Made at the first need, off the start-up path. */
export const mirrorSchema = lazy(define)

export type MirrorFile = z.output<ReturnType<typeof define>>
export type Resource = MirrorFile['resources'][string]
export type Route = MirrorFile['routes'][string]
export type Made = NonNullable<Resource['made']>[string]
export type Refusals = NonNullable<MirrorFile['errors']>
export type Shown = (typeof SHOWN)[number]
