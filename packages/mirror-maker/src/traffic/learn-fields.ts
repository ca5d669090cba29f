// What traffic shows of a resource's fields: which the server makes, and how, and what the others are at first.
import { canonicalJson, escapeRegExp, type Json, type JsonObject, MINUTE, own, valueAt } from '@sinkbox/core'
import { type Made, nameKey, type Resource } from '@sinkbox/records/mirror'
import { isIdName, nounKey } from '../words.ts'
import type { Entry, Step } from './ledger.ts'
import type { Privacy } from './privacy.ts'
import { groupedBy, isObject, isScalar, leavesOf, timeIn } from './values.ts'

/** A record at its first sight. With no `step`, it was there before the session. */
export interface Birth {
  entry: Entry
  record: JsonObject
  step?: Step
}

export interface Lesson {
  resource: Resource
  resources: Record<string, Resource>
  births: Birth[]
  /** Those of this resource that succeeded. */
  steps: Step[]
  caller?: JsonObject
  privacy: Privacy
  origin: string
}

const isSame = (a: unknown, b: unknown) => canonicalJson(a) === canonicalJson(b)
const sentAs = ({ step }: Birth, field: string) =>
  Object.entries(step?.sent ?? {}).find(([name]) => nameKey(name) === nameKey(field))?.[1]

function isNow(value: unknown, step: Step | undefined): boolean {
  return step !== undefined && Math.abs((timeIn(value) ?? 0) - step.exchange.at) < 5 * MINUTE
}

export function timeFormatOf(value: unknown): Extract<Made, { is: 'time' }>['as'] {
  if (typeof value === 'number') return value > 1e12 ? 'unix milliseconds' : 'unix'
  return /^\w{3},/.test(String(value)) ? 'http' : /:\d\d\.\d/.test(String(value)) ? 'iso with milliseconds' : undefined
}

function idRuleOf(values: Json[], births: Birth[], { parent }: Resource): Made | undefined {
  if (values.every((value) => /^[1-9]\d{0,14}$/.test(String(value)))) {
    const groups = [...groupedBy(births, ({ entry }) => entry.above[parent ?? '']).values()]
    const startsAgain = groups.length > 1 && new Set(values.map(String)).size < values.length
    return { is: 'counter', ...(startsAgain && { perParent: true }) }
  }
  const texts = values.map(String)
  if (texts.every((text) => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)))
    return { is: 'random', of: 'uuid' }
  const [prefix = ''] = /^(?:[a-z]{1,8}[_-]|[A-Z]{1,4}-|[A-Z]{2}(?=[\da-f]{32}$))/.exec(texts[0] ?? '') ?? []
  const rests = texts.map((text) => text.slice(prefix.length))
  const of = rests.every((rest) => /^\d+$/.test(rest))
    ? 'digits'
    : rests.every((rest) => /^[\da-f]+$/.test(rest))
      ? 'hex'
      : 'letters and digits'
  return {
    is: 'random',
    of,
    ...(prefix && texts.every((text) => text.startsWith(prefix)) && { prefix }),
    length: Math.min(Math.max(rests[0]?.length ?? 0, 6), 64),
  }
}

/** The values that a template may use, by placeholder, the likeliest first. */
function placeholdersOf({ entry, record }: Birth, { resource, resources, caller }: Lesson): [string, string][] {
  const idsOf = (fields: string[], data: JsonObject, prefix: string) =>
    [...new Set([...fields, 'id'])].flatMap((field): [string, string][] =>
      isScalar(valueAt(data, field)) ? [[`{${prefix}${field}}`, String(valueAt(data, field))]] : [],
    )
  return [
    ...idsOf(resource.id, record, ''),
    ...Object.entries(entry.above).flatMap(([name, { data }]) =>
      idsOf(own(resources, name)?.id ?? [], data, `$${name}.`),
    ),
    ...Object.entries(entry.scope).map(([name, value]): [string, string] => [name.replace('{', '{$'), value]),
    ...idsOf(['login', 'username'], caller ?? {}, '$caller.'),
  ]
}

/** One template that gives every record's value. Where two placeholders fit all, the word before the place decides. */
function templateOf(field: string, values: Json[], births: Birth[], lesson: Lesson): Made | undefined {
  const isWhole = values.some((value) => typeof value !== 'string')
  const split = births.map((birth, position) => {
    const known = placeholdersOf(birth, lesson).filter(([name, value]) => name !== `{${field}}` && value !== '')
    const pattern =
      known
        .map(([, value]) => value)
        .sort((a, b) => b.length - a.length)
        .map(escapeRegExp)
        .join('|') || '$^'
    const text = String(values[position])
    const origin = text.startsWith(lesson.origin) ? lesson.origin : ''
    const pieces = text.slice(origin.length).split(new RegExp(`(?<![a-z\\d])(${pattern})(?![a-z\\d])`, 'i'))
    return pieces.map((piece, at) =>
      at % 2 ? known.flatMap(([name, value]) => (value === piece ? name : [])) : [(at === 0 ? origin : '') + piece],
    )
  })
  const [first = []] = split
  if (first.length < 2 || split.some((pieces) => pieces.length !== first.length)) return undefined
  const pieces = first.map((choices, at) => {
    const shared = choices.filter((choice) => split.every((other) => other[at]?.includes(choice)))
    const word = nounKey((first[at - 1]?.[0] || field).match(/[a-z]+/gi)?.findLast((each) => !isIdName(each)) ?? '')
    const named = shared.find(
      (choice) => choice.startsWith('{$') && word.startsWith(nounKey(choice.slice(2).split('.', 1)[0] ?? '')),
    )
    return at % 2 && (named || isWhole) ? named : shared[0]
  })
  const text = pieces.join('')
  return !pieces.includes(undefined) && lesson.privacy.isSafeTemplate(text, lesson.origin)
    ? { is: 'template', text }
    : undefined
}

function ruleFor(field: string, births: Birth[], lesson: Lesson): Made | undefined {
  const { resource, caller, steps } = lesson
  const values = births.map(({ record }) => valueAt(record, field) as Json)
  const [first] = values
  const callersId = caller && ['id', 'login', 'username'].find((name) => isScalar(caller[name]))
  if (
    callersId &&
    values.every(
      (value) =>
        isObject(value) && value[callersId] === caller[callersId] && Object.keys(value).every((key) => key in caller),
    )
  )
    return { is: 'template', text: '{$caller}' }
  if (!values.every(isScalar)) return undefined
  if (births.every(({ step }, position) => isNow(values[position], step))) {
    const changes = steps.some(
      ({ before, records: [after] }) => before && after && !isSame(valueAt(before, field), valueAt(after, field)),
    )
    return {
      is: 'time',
      of: changes || /updat|modif/i.test(field) ? 'last write' : 'creation',
      as: timeFormatOf(first),
    }
  }
  if (field === 'id' || field === resource.id.at(-1)) return idRuleOf(values, births, resource)
  if (typeof first === 'boolean' || timeIn(first) !== undefined) return undefined
  const isOwnId = !field.includes('.') && /^(?:uuid|guid|sid|number)$/.test(field)
  return isOwnId ? idRuleOf(values, births, resource) : templateOf(field, values, births, lesson)
}

function tidyingOf(field: string, { steps }: Lesson): NonNullable<Resource['tidies']>[string] | undefined {
  const pairs = steps.flatMap(({ sent, records: [after] }) => {
    const [from, to] = [own(sent, field), own(after, field)]
    return typeof from === 'string' && typeof to === 'string' && from !== to ? { from, to } : []
  })
  const [first] = pairs
  if (!first) return undefined
  const dropPrefix =
    /^[#@+]/.test(first.from) && !first.to.startsWith(first.from.charAt(0)) ? first.from.charAt(0) : undefined
  const bare = (text: string) => (dropPrefix && text.startsWith(dropPrefix) ? text.slice(1) : text)
  if (pairs.every(({ from, to }) => bare(from) === to)) return { dropPrefix }
  if (pairs.every(({ from, to }) => bare(from).toLowerCase() === to)) return { dropPrefix, case: 'lower' }
  return pairs.every(({ from, to }) => bare(from).toUpperCase() === to) ? { dropPrefix, case: 'upper' } : undefined
}

export function learnFields(lesson: Lesson): void {
  const { resource, privacy } = lesson
  const madeHere = lesson.births.filter(({ step }) => step)
  const births = madeHere.length > 0 ? madeHere : lesson.births
  const fields = [
    ...new Set(
      births.flatMap(({ record }) => Object.keys(record).filter((key) => privacy.isFieldName(key, record[key]))),
    ),
  ]
  const made = { ...resource.made }
  const defaults: JsonObject = {}

  for (const field of fields) {
    const tidying = tidyingOf(field, lesson)
    if (tidying) resource.tidies = { ...resource.tidies, [field]: tidying }
    const unsent = births.filter((birth) => sentAs(birth, field) === undefined && field in birth.record)
    const value = unsent[0]?.record[field]
    if (value === undefined && madeHere.length > 0) delete made[field]
    if (value === undefined || made[field]?.is === 'count') continue
    const rule = resource.single ? undefined : ruleFor(field, unsent, lesson)
    if (rule) {
      // With one parent in the traffic, only the name tells that a number starts again under each.
      const keepsPlace =
        rule.is === 'counter' &&
        made[field]?.is === 'counter' &&
        new Set(unsent.map(({ entry }) => entry.above[resource.parent ?? ''])).size < 2
      if (!keepsPlace) made[field] = rule
      for (const path of Object.keys(made)) if (path.startsWith(`${field}.`)) delete made[path]
      continue
    }
    if (madeHere.length === 0 && !resource.single) continue
    defaults[field] = privacy.safe(
      value,
      field,
      !resource.single && unsent.every(({ record }) => isSame(record[field], value) || isObject(value)),
    )
    if (!resource.id.includes(field)) delete made[field]
    for (const [path] of isObject(value) && !resource.single ? leavesOf(value, field) : []) {
      const inner =
        path.split('.').length === 2 && privacy.isFieldName(path.split('.')[1] ?? '')
          ? ruleFor(path, unsent, lesson)
          : undefined
      if (inner) made[path] = inner
    }
  }
  Object.assign(resource, { made, defaults })
}
