// Sorts recorded calls into operations: those of the description, or else ones that the paths suggest.
import type { Json } from '@sinkbox/core'
import { nested, Router, Schemas } from '@sinkbox/records/mirror'
import type { Operation, Outline, Sample } from '../operation.ts'
import { isVersion, parametersIn } from '../paths.ts'
import { isIdName, singular, usableName } from '../words.ts'
import { type Exchange, isSuccess } from './exchange.ts'
import type { Privacy } from './privacy.ts'
import { isTelling, schemaOf } from './shapes.ts'
import { commonest, isScalar, namedLeavesOf } from './values.ts'

const NAMES_A_RECORD = /^(?:name|login|username|user_name|slug|key|handle|code|sku|number|email)$/i

/** Paths with a parameter for each segment that looks like an id, or that some record in the session goes by. */
function templater(exchanges: readonly Exchange[]) {
  const leaves = exchanges
    .filter(isSuccess)
    .flatMap(({ reply, body }) => [...namedLeavesOf(reply), ...namedLeavesOf(body)])
  const names = new Set(
    leaves.flatMap(([name, value]) =>
      isScalar(value) && (isIdName(name) || NAMES_A_RECORD.test(name)) ? String(value) : [],
    ),
  )
  // A label may be called "issues". What records are posted to is a word of the API's all the same.
  const collections = new Set(
    exchanges.flatMap(
      ({ method, status, path }) => (method === 'POST' && status === 201 && path.split('/').at(-1)) || [],
    ),
  )
  return (path: string) => {
    const [, bare = '', extension = ''] = /^(.*?)(\.json)?\/?$/.exec(path) ?? []
    const used = new Set<string>()
    let noun: string | undefined
    const segments = bare.split('/').map((segment) => {
      if (segment === '' || (noun === undefined && isVersion(segment))) return segment
      const isOdd =
        !/^[a-z_.:$-]+\d?$/i.test(segment) || segment.length > 30 || /[A-Z].*[A-Z].*[A-Z].*[A-Z]/.test(segment)
      if (!isOdd && (noun === undefined || !names.has(segment) || collections.has(segment))) {
        noun = segment
        return segment
      }
      const word = usableName(singular(noun ?? 'item'))
      let name = word
      for (let copy = 2; used.has(name); copy++) name = `${word}_${copy}`
      used.add(name)
      return `{${name}}`
    })
    return segments.join('/') + extension || '/'
  }
}

/** Gives each operation its samples, and adds one for each successful call that fits none. */
export function addTraffic(outline: Outline, exchanges: readonly Exchange[], privacy: Privacy): void {
  const { operations } = outline
  const routerOf = (all: Operation[]) => new Router(all.map((each) => [`${each.method} ${each.path}`, each]))
  const described = routerOf(operations)
  const templateOf = templater(exchanges)
  const strays = exchanges.filter((each) => isSuccess(each) && !described.find(each.method, each.path))
  const added = new Map(
    strays.map(({ method, path }) => [
      `${method} ${templateOf(path)}`,
      { method, path: templateOf(path), isFromTraffic: true },
    ]),
  )
  if (operations.length > 0 && strays.length > 0 && strays.length === exchanges.filter(isSuccess).length)
    outline.notes.push(
      `No recorded call fits the description. One is at ${templateOf(strays[0]?.path ?? '')}, and its first path is ${operations[0]?.path}.`,
    )
  operations.push(...added.values())

  const router = routerOf(operations)
  for (const exchange of exchanges) {
    const { target, params = {} } = router.find(exchange.method, exchange.path) ?? {}
    if (!target) continue
    target.samples ??= []
    target.samples.push({ ...exchange, values: parametersIn(target.path).map((name) => params[name] ?? '') })
  }
  for (const operation of operations) learnShapes(operation, new Schemas(outline.schemas), privacy)
}

function learnShapes(operation: Operation, schemas: Schemas, privacy: Privacy): void {
  const successes = operation.samples?.filter(isSuccess) ?? []
  if (successes.length === 0) return
  const shapeOf = (read: (sample: Sample) => Json | undefined) => {
    const values = successes.map(read).filter((value) => value !== undefined)
    return values.length > 0 ? schemaOf(values, privacy) : undefined
  }
  operation.status = commonest(successes.map(({ status }) => status))
  operation.replyHeaders = [
    ...(operation.replyHeaders ?? []),
    ...successes.flatMap(({ headers }) => Object.keys(headers)),
  ]
  if (!isTelling(schemas, operation.reply)) operation.reply = shapeOf(({ reply }) => reply)
  if (!operation.isFromTraffic) return
  operation.request = shapeOf(({ body }) => body)
  operation.query = shapeOf(({ query }) => nested(new URLSearchParams(query)))
}
