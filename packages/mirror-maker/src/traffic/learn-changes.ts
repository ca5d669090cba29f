// What traffic shows of updates and actions: what they set, when they are allowed, and what follows from them.
import { canonicalJson, type JsonObject, MINUTE, own, valueAt } from '@sinkbox/core'
import type { Resource, Route } from '@sinkbox/records/mirror'
import { isStateName } from '../words.ts'
import { isSuccess } from './exchange.ts'
import { timeFormatOf } from './learn-fields.ts'
import type { Step } from './ledger.ts'
import type { Privacy } from './privacy.ts'
import { leavesOf, timeIn } from './values.ts'

const isSame = (a: unknown, b: unknown) => canonicalJson(a) === canonicalJson(b)
const changesBetween = (before: JsonObject, after: JsonObject) =>
  Object.entries(after).filter(([field, value]) => !isSame(own(before, field), value))

/** The record as it was next seen, if no other write to it came first. */
function afterOf(step: Step, steps: readonly Step[]): JsonObject | undefined {
  const isItself = (record: JsonObject) =>
    step.entry?.address.every(
      ([field, value]) => String(own(record, field) ?? value) === value && valueAt(record, field) !== undefined,
    )
  for (const later of steps.slice(steps.indexOf(step))) {
    if (later !== step && later.entry === step.entry && later.exchange.method !== 'GET' && isSuccess(later.exchange))
      return undefined
    const record = later.route?.resource === step.route?.resource ? later.records.find(isItself) : undefined
    if (record) return record
  }
  return undefined
}

/** A time such as `closed_at` is set as the record enters a state. */
function learnTimes(resource: Resource, step: Step, changes: [string, unknown][], privacy: Privacy): void {
  const [stateField, state] =
    changes.find(([field, value]) => isStateName(field) && typeof value === 'string' && privacy.isPlainWord(value)) ??
    []
  for (const [field, value] of changes) {
    const isNow = Math.abs((timeIn(value) ?? 0) - step.exchange.at) < 5 * MINUTE
    if (
      !stateField ||
      !isNow ||
      (own(step.before, field) ?? null) !== null ||
      field in step.sent ||
      !privacy.isFieldName(field)
    )
      continue
    resource.made = {
      ...resource.made,
      [field]: { is: 'time', while: { [stateField]: String(state) }, as: timeFormatOf(value) },
    }
    delete resource.defaults?.[field]
  }
}

/** A call that names a second record, as a merge does, may change that one too. */
function namesAnother({ entry, exchange }: Step, steps: readonly Step[]): boolean {
  const given = [
    ...leavesOf(exchange.body).map(([, value]) => String(value)),
    ...new URLSearchParams(exchange.query).values(),
  ]
  return steps.some((other) => other.entry !== entry && other.entry?.address.some(([, id]) => given.includes(id)))
}

/** A guess becomes an action only if every change that it was seen to make can be told. */
function learnAction(
  name: string,
  route: Route,
  resource: Resource,
  seen: { step: Step; changes: [string, unknown][] }[],
  failures: Step[],
  privacy: Privacy,
): void {
  const set: JsonObject = {}
  for (const { step, changes } of seen) {
    for (const [field, value] of changes.filter(([each]) => !own(resource.made, each))) {
      const [source] =
        Object.entries(step.sent).find(([key, sent]) => isSame(sent, value) && privacy.isFieldName(key)) ?? []
      const isPlain =
        value === null || typeof value === 'boolean' || (typeof value === 'string' && privacy.isPlainWord(value))
      const rule = source ? `{${source}}` : (value as string | boolean | null)
      if ((!source && !isPlain) || !privacy.isFieldName(field) || (field in set && set[field] !== rule)) return
      set[field] = rule
    }
  }
  const action = name.match(/[\w-]+(?=(?:\.json)?\/?$)/)?.[0]
  if (Object.keys(set).length === 0 || !action || ['create', 'update', 'delete', 'any'].includes(action)) return
  Object.assign(route, { does: 'action', action, set })

  const stateField = Object.keys(set).find(isStateName) ?? Object.keys(set)[0] ?? ''
  const allowed = [...new Set(seen.map(({ step }) => own(step.before, stateField) ?? null))]
  const refusal = failures.find(({ before }) => before && !allowed.includes(own(before, stateField) ?? null))
  const isTellable = allowed.every(
    (value) =>
      typeof value === 'boolean' || value === null || (typeof value === 'string' && privacy.isPlainWord(value)),
  )
  if (!refusal || !isTellable) return
  const { status, reply, origin } = refusal.exchange
  route.when = { [stateField]: allowed }
  route.errors = { conflict: { status, body: reply === undefined ? undefined : privacy.safeError(reply, { origin }) } }
}

export function learnChanges(
  name: string,
  route: Route,
  resource: Resource,
  steps: readonly Step[],
  privacy: Privacy,
): void {
  const own = steps.filter((step) => step.name === name)
  const seen = own.flatMap((step) => {
    const after = isSuccess(step.exchange) && step.before ? afterOf(step, steps) : undefined
    return step.before && after ? { step, after, changes: changesBetween(step.before, after) } : []
  })
  for (const { step, changes } of seen) learnTimes(resource, step, changes, privacy)
  const isEmptied = (step: Step, field: string, value: unknown) =>
    !(field in step.sent) && !value && Boolean(step.before?.[field])
  if (
    name.startsWith('PUT') &&
    route.does !== 'guess' &&
    seen.some(({ step, changes }) => changes.some(([field, value]) => isEmptied(step, field, value)))
  )
    route.replaces = true
  if (route.does === 'guess' && !name.startsWith('DELETE') && !own.some((step) => namesAnother(step, steps)))
    learnAction(
      name,
      route,
      resource,
      seen,
      own.filter(({ exchange }) => !isSuccess(exchange) && exchange.status !== 404),
      privacy,
    )
}
