// OpenAPI 3.0 and 3.1, and Swagger 2.
import { InputError, isPlainObject, quote } from '@sinkbox/core'
import type { Schema } from '@sinkbox/records/mirror'
import type { Operation, Outline } from '../operation.ts'
import { listOf, type Node, nodeOf, References } from './references.ts'
import { SchemaReader } from './schema-reader.ts'

const METHODS = ['get', 'post', 'put', 'patch', 'delete']
/** Any credentials are accepted, and so are none. */
const IS_CREDENTIAL = /auth|token|key|secret|signature|password|^accept$|^content-/i

/** The path of the first server, with the defaults of its variables. */
function serverPathOf(servers: unknown): string | undefined {
  const { url, variables } = nodeOf(listOf(servers)[0])
  if (typeof url !== 'string') return undefined
  const filled = url.replace(/\{([^{}]+)\}/g, (all, name) => String(nodeOf(nodeOf(variables)[name]).default || all))
  const path = filled.replace(/^(?:[^/]*\/\/[^/]*|\{[^/]*|[^/]+\.[^/]+)/, '').replace(/[?#].*/, '')
  return path.replace(/^\.?\/?/, '/').replace(/\/+$/, '')
}

/** The media type that Sinkbox reads best: JSON, and then a form. */
function mediaOf(content: unknown): Node {
  const entries = Object.entries(nodeOf(content))
  const first = (type: RegExp) => entries.find(([name]) => type.test(name))
  return nodeOf((first(/^application\/json/) ?? first(/json|\*/) ?? first(/urlencoded/) ?? first(/form-data/))?.[1])
}

export async function readDescription(document: Node): Promise<Outline> {
  const version = String(document.openapi ?? document.swagger)
  if (!/^(?:2(?:\.0)?$|3(?:\.\d|$))/.test(version))
    throw new InputError(`Sinkbox reads OpenAPI 3 and Swagger 2, and this says ${quote(version)}.`)
  if (!isPlainObject(document.paths)) throw new InputError('paths: Expected an object of paths.')
  const references = await References.of(document)
  const reader = new SchemaReader(references)

  function objectOf(parameters: Node[]): Schema | undefined {
    if (parameters.length === 0) return undefined
    const properties = parameters.map((each) => [
      String(each.name),
      reader.read(each.schema ?? { ...each, required: undefined }),
    ])
    const required = parameters.flatMap((each) => (each.required === true ? String(each.name) : []))
    return { type: 'object', properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) }
  }
  function schemaIn(holder: Node): Schema | undefined {
    const { schema = holder.schema } = mediaOf(holder.content)
    return schema === undefined ? undefined : reader.read(schema)
  }

  function operationOf(method: string, path: string, item: Node, given: Node): Operation {
    const all = [...listOf(item.parameters), ...listOf(given.parameters)].map((each) => references.follow(each))
    const parameters = [...new Map(all.map((each) => [`${each.in} ${each.name}`, each])).values()]
    const placed = (place: string) => parameters.filter((each) => each.in === place)
    const responses = Object.entries(nodeOf(given.responses)).map(
      ([status, each]) => [status, references.follow(each)] as const,
    )
    const successes = responses.filter(([status]) => /^2/.test(status))
    const created =
      method === 'post' ? successes.find(([status, each]) => status === '201' && schemaIn(each)) : undefined
    const [status, success = {}] = created ?? successes[0] ?? responses.find(([each]) => each === 'default') ?? []
    const reply = schemaIn(success)
    const base =
      serverPathOf(given.servers) ??
      serverPathOf(item.servers) ??
      serverPathOf(document.servers ?? [{ url: document.basePath }]) ??
      ''
    const errors = responses.filter(([each]) => /^4|^default$/.test(each) && each !== status)
    const body = references.follow(given.requestBody ?? placed('body')[0])
    return {
      method: method.toUpperCase(),
      id: String(given.operationId ?? ''),
      path:
        base +
        path
          .replace(/[#?].*/, '')
          .replaceAll(' ', '%20')
          .replace(/\{\+/g, '{'),
      query: objectOf(placed('query').filter(({ name, required }) => !(required && IS_CREDENTIAL.test(String(name))))),
      requiredHeaders: placed('header').flatMap(({ name, required }) =>
        required === true && !IS_CREDENTIAL.test(String(name)) ? String(name) : [],
      ),
      request: method === 'get' ? undefined : (schemaIn(body) ?? objectOf(placed('formData'))),
      status: /^\d+$/.test(status ?? '') ? Number(status) : 200,
      reply,
      replyHeaders: Object.keys(nodeOf(success.headers)).map((name) => name.toLowerCase()),
      errors: Object.fromEntries(errors.map(([each, response]) => [each, schemaIn(response) ?? {}])),
    }
  }

  const operations = Object.entries(document.paths)
    .filter(([path]) => path.startsWith('/'))
    .flatMap(([path, given]) => {
      const item = references.follow(given)
      return METHODS.flatMap((method) =>
        isPlainObject(item[method]) ? operationOf(method, path, item, references.follow(item[method])) : [],
      )
    })
  if (operations.length === 0) throw new InputError(['paths: It has no operation.', ...references.notes].join(' '))
  return { operations, schemas: reader.finish(), notes: references.notes }
}
