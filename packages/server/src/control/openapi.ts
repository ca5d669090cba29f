import { escapeHtml } from '@sinkbox/core'
import * as z from 'zod'
import { Download, type Endpoint, endpoint } from './endpoint.ts'
import type { FirstSteps } from './first-steps.ts'
import { problem } from './schemas.ts'

const TITLE = 'Sinkbox query API'
const STREAM =
  'The websocket /api/stream?sandbox=&after= sends {"type":"effect","effect":…} for each effect: the backlog, then live.'

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' })
  return rest
}

function operation({ method, path, summary, input, status = 200, output }: Endpoint) {
  const schema = input && jsonSchema(input, 'input')
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }))
  const inQuery = Object.entries((method === 'GET' && schema?.properties) || {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }))
  const content =
    typeof output === 'string'
      ? { [output]: {} }
      : output && { 'application/json': { schema: jsonSchema(output, 'output') } }
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    ...(schema && method !== 'GET' && { requestBody: { content: { 'application/json': { schema } } } }),
    responses: {
      [status]: { description: 'Success', content },
      default: {
        description: 'An error',
        content: { 'application/problem+json': { schema: jsonSchema(problem, 'output') } },
      },
    },
  }
}

function describe(endpoints: readonly Endpoint[]) {
  const paths: Record<string, Record<string, unknown>> = {}
  for (const each of endpoints) {
    const path = each.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [each.method.toLowerCase()]: operation(each) }
  }
  return { openapi: '3.1.0', info: { title: TITLE, version: '1', description: STREAM }, paths }
}

function walkThrough({ title, steps }: FirstSteps): string {
  const items = steps.map(({ text, command }) => `<li><p>${escapeHtml(text)}</p><pre>${escapeHtml(command)}</pre></li>`)
  return `<section id="first-steps"><h2>${escapeHtml(title)}</h2><ol>${items.join('')}</ol></section>`
}

function page(endpoints: readonly Endpoint[], firstSteps?: FirstSteps): string {
  const block = (label: string, schema: unknown) =>
    `<details><summary>${label}</summary><pre>${escapeHtml(JSON.stringify(schema, null, 2))}</pre></details>`
  const sections = endpoints.map(({ method, path, summary, input, status = 200, output }) =>
    [
      `<h2><code>${method} ${escapeHtml(path)}</code></h2><p>${escapeHtml(summary)}</p>`,
      input ? block(method === 'GET' ? 'Query' : 'Body', jsonSchema(input, 'input')) : '',
      typeof output === 'object'
        ? block(`Answer: ${status}`, jsonSchema(output, 'output'))
        : `<p>Answer: ${status} ${output ?? ''}</p>`,
    ].join(''),
  )
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${TITLE}</title>
<style>:root{color-scheme:light dark}body{font:16px/1.5 system-ui;max-width:52rem;margin:2rem auto;padding:0 1rem}
h2{font-size:1rem;margin:2rem 0 0}p{margin:.25rem 0}pre{white-space:pre-wrap;font-size:.8rem}summary{cursor:pointer}</style>
<main><h1>${TITLE}</h1><p>As <a href="openapi.json">OpenAPI 3.1</a>. ${escapeHtml(STREAM)}</p>${firstSteps ? walkThrough(firstSteps) : ''}${sections.join('\n')}</main></html>`
}

export function openApiEndpoints(
  endpoints: readonly Endpoint[],
  firstSteps?: (origin: string) => FirstSteps,
): Endpoint[] {
  return [
    endpoint({ method: 'GET', path: '/api/openapi.json', summary: 'This API.', handle: () => describe(endpoints) }),
    endpoint({
      method: 'GET',
      path: '/api/docs',
      summary: 'This API, as a page.',
      handle: ({ url }) =>
        new Download(page(endpoints, firstSteps?.(url.origin)), { 'content-type': 'text/html; charset=utf-8' }),
    }),
  ]
}
