// Gives each resource its name, its parent, and what its schema says of the fields that the server makes.
import {
  isOfType,
  type Made,
  nameKey,
  type Resource,
  type Schema,
  type Schemas,
  wordsIn,
} from '@sinkbox/records/mirror'
import { parametersIn } from '../paths.ts'
import { groupedBy } from '../traffic/values.ts'
import { isIdName, nounKey, singular, usableName } from '../words.ts'
import type { Plan, Planner, Spot } from './plans.ts'

const CREATED = /^(?:date|time)?(?:created|creation|inserted|create)(?:at|on|date|time|datetime|timestamp|dateutc)?$/
const UPDATED = /^(?:date|time)?(?:last)?(?:updated|modified|update)(?:at|on|date|time|datetime|timestamp|dateutc)?$/

/** Where a record is made, or else where it is. */
function homeOf({ collections, items }: Plan): Spot {
  const [own] = collections
  return collections.find(({ operations }) => operations.has('POST')) ?? [...items.keys()][0] ?? (own as Spot)
}

function parentOf(planner: Planner, plan: Plan): Plan | undefined {
  const aboveAt = ({ segments }: Spot) =>
    planner
      .recordsIn(segments)
      .map((each) => each.plan)
      .filter((each) => each !== plan)
  const [item] = plan.items.keys()
  const [whereMade, whereKept] = [aboveAt(homeOf(plan)), item ? aboveAt(item) : []]
  const isMadeElsewhereToo = plan.collections.some((spot) => spot.operations.has('POST') && aboveAt(spot).length === 0)
  return (whereMade.length > whereKept.length && !isMadeElsewhereToo ? whereMade : whereKept).at(-1)
}

/** Those that can be created, and then those with the shorter path, get the plain name. */
export function nameResources({ plans }: Planner): Map<Plan, string> {
  const rank = (plan: Plan) => homeOf(plan).segments.length + (homeOf(plan).operations.has('POST') ? 0 : 100)
  const taken = new Set<string>()
  const names = new Map<Plan, string>()
  for (const plan of plans.toSorted((a, b) => rank(a) - rank(b))) {
    const words = homeOf(plan)
      .segments.filter((segment) => !segment.includes('{'))
      .slice(0, -1)
      .map(singular)
    let name = usableName(plan.noun)
    while (taken.has(name)) name = usableName(`${words.pop() ?? taken.size}_${name}`)
    taken.add(name)
    names.set(plan, name)
  }
  return names
}

export function idRule(shape: Schema, field: string, hasParent: boolean): Made {
  if (isOfType(shape, 'integer', 'number'))
    return { is: 'counter', ...(hasParent && /^(?:number|iid|index)$/.test(field) && { perParent: true }) }
  if (shape.format === 'uuid' || /uuid|guid/i.test(field)) return { is: 'random', of: 'uuid' }
  const [, prefix = '', letters = '', count] =
    /^\^?\(?(\w*)(?:\|[\w|]*)?\)?(\[[^\]]+\]|\\d)(?:\{(\d+))?/.exec(shape.pattern ?? '') ?? []
  const of = /^(?:\\d|\[0-9\])$/.test(letters) ? 'digits' : letters ? 'hex' : 'letters and digits'
  const length = Math.max(
    Math.min(Number(count ?? 0) || Math.max(Math.min(16, shape.maxLength ?? 16), shape.minLength ?? 0), 200),
    1,
  )
  return { is: 'random', of, ...(prefix && { prefix }), length }
}

/** The children of this sort, or those of them in one state: `comments`, `comments_count`, `open_issues`. */
function countRule(field: string, children: [name: string, plan: Plan][], schemas: Schemas): Made | undefined {
  const words = wordsIn(field).filter((word) => !/^(?:count|counter|num|number|of|total)$/.test(word))
  const [name, child] = children.find(([, { noun }]) => nounKey(noun) === nounKey(words.at(-1) ?? '')) ?? []
  if (!name || words.length > 2 || /number$/i.test(field)) return undefined
  const [state] = schemas.propertiesOf(child?.schema).find(([each]) => /^(?:state|status)$/i.test(each)) ?? []
  if (words.length === 1) return { is: 'count', of: name }
  return state && /^(?:open|closed|active|pending|completed)$/.test(words[0] ?? '')
    ? { is: 'count', of: name, where: { [state]: words[0] ?? '' } }
    : undefined
}

export function describeResources(
  planner: Planner,
  names: Map<Plan, string>,
  schemas: Schemas,
): Record<string, Resource> {
  const parents = new Map(planner.plans.map((plan) => [plan, parentOf(planner, plan)]))
  for (const plan of planner.plans) {
    const line = new Set<Plan>()
    for (let above = parents.get(plan); above && !line.has(above); above = parents.get(above)) line.add(above)
    if (line.has(plan)) parents.delete(plan)
  }
  const lineOf = (plan?: Plan): Plan[] => (plan ? [plan, ...lineOf(parents.get(plan))] : [])
  const byNoun = groupedBy(
    planner.plans.filter(({ single }) => !single),
    ({ noun }) => nounKey(noun),
  )

  /** The resource that a field of this name means, from where `plan` stands. */
  function meantBy(word: string, plan: Plan): Plan | undefined {
    const line = lineOf(parents.get(plan))
    const candidates = byNoun.get(nounKey(word)) ?? []
    return (
      line.find((each) => candidates.includes(each)) ??
      [...line, undefined].map((above) => candidates.find((each) => parents.get(each) === above)).find(Boolean)
    )
  }

  function linksOf(plan: Plan): Pick<Resource, 'references' | 'embeds'> {
    const sent = [...plan.collections, ...plan.items.keys()].flatMap(({ operations }) =>
      [...operations.values()].flatMap(({ request }) => schemas.propertiesOf(request)),
    )
    const isSentAsId = (field: string) =>
      sent.some(
        ([name, shape]) =>
          name === field && !schemas.shapeOf(shape.items ?? shape).properties && !isOfType(shape, 'object'),
      )
    const linked = (wordOf: (field: string, shape: Schema) => string | undefined) =>
      Object.fromEntries(
        schemas.propertiesOf(plan.schema).flatMap(([field, shape]) => {
          const other = plan.id.includes(field) ? undefined : meantBy(wordOf(field, shape) ?? '', plan)
          return other && other !== plan ? [[field, names.get(other) ?? '']] : []
        }),
      )
    return {
      references: linked((field) => /^(.+?)[_-]?(?:id|sid|uuid)s?$/i.exec(field)?.[1]),
      embeds: linked((field, shape) =>
        schemas.shapeOf(shape.items ?? shape).properties && isSentAsId(field) ? field : undefined,
      ),
    }
  }
  const links = new Map(planner.plans.map((plan) => [plan, linksOf(plan)]))

  function madeOf(plan: Plan): Record<string, Made> {
    const name = names.get(plan) ?? ''
    const above = lineOf(parents.get(plan))
    const { segments } = homeOf(plan)
    const bound = planner.recordsIn(segments).flatMap(({ keys }) => keys.map(([parameter]) => parameter))
    const free = parametersIn(segments.join('/')).filter((parameter) => !bound.includes(parameter))
    const children = [...names].flatMap(([other, each]): [string, Plan][] =>
      lineOf(other).slice(1).includes(plan) ||
      Object.values({ ...links.get(other)?.references, ...links.get(other)?.embeds }).includes(name)
        ? [[each, other]]
        : [],
    )
    const rules = schemas.propertiesOf(plan.schema).flatMap(([field, shape]): [string, Made][] => {
      const key = nameKey(field)
      const parameter = free.find((each) => nameKey(each) === key && !each.includes('.'))
      const owner = above.find((each) => names.get(each) === links.get(plan)?.references?.[field])
      const isNumber = isOfType(shape, 'integer', 'number')
      const rule: Made | undefined =
        field.includes('.') || shape.properties || shape.items || shape.enum
          ? undefined
          : key === 'id' && !plan.single
            ? idRule(shape, field, false)
            : parameter || owner
              ? { is: 'template', text: `{$${parameter ?? `${names.get(owner as Plan)}.${owner?.id.at(-1)}`}}` }
              : (CREATED.test(key) || UPDATED.test(key)) && shape.format !== 'date' && !isOfType(shape, 'boolean')
                ? { is: 'time', of: CREATED.test(key) ? 'creation' : 'last write', ...(isNumber && { as: 'unix' }) }
                : isNumber && !isIdName(field)
                  ? countRule(field, children, schemas)
                  : undefined
      return rule ? [[field, rule]] : []
    })
    const ids = plan.id.map((field, position): [string, Made] => [
      field,
      position < plan.id.length - 1 && field.includes('.')
        ? { is: 'template', text: 'me' }
        : idRule(schemas.shapeOf(schemas.at(plan.schema, field)), field, above.length > 0),
    ])
    return Object.fromEntries([...rules, ...ids])
  }

  const entries = planner.plans.map((plan) => {
    const { id, single, schema } = plan
    const parent = parents.get(plan)
    return [
      names.get(plan),
      { id, parent: parent && names.get(parent), single, made: madeOf(plan), ...links.get(plan), schema },
    ]
  })
  return Object.fromEntries(entries)
}
