// What failed calls show: required fields, unique ones, and the API's way of saying no.
import { canonicalJson, own, stringifyJson } from '@sinkbox/core'
import { type MirrorFile, nameKey, type Refusals, type Route, type Schema } from '@sinkbox/records/mirror'
import { isStateName } from '../words.ts'
import { isSuccess } from './exchange.ts'
import type { Step } from './ledger.ts'
import type { Privacy } from './privacy.ts'
import { commonest, isScalar } from './values.ts'

function requireField(route: Route, field: string): void {
  const { at, schema } = route.request ?? {}
  const wrapped = (at?.split('.') ?? []).reduceRight<Schema>(
    (inner, key) => (key === '0' ? { items: inner } : { properties: { [key]: inner } }),
    { type: 'object', required: [field] },
  )
  // Both must hold: a `$ref` and the keywords beside it do.
  const required = [...new Set([...(schema?.required ?? []), ...(wrapped.required ?? [])])]
  route.request = {
    ...route.request,
    schema: at && schema ? schema : { ...wrapped, ...schema, ...(required.length > 0 && { required }) },
  }
}

export function learnRefusals(file: MirrorFile, steps: readonly Step[], privacy: Privacy): void {
  const found: { sort: keyof Refusals; step: Step; field?: string }[] = []
  for (const step of steps.filter(({ exchange }) => !isSuccess(exchange))) {
    const { name = '', sent, known, exchange } = step
    const route = own(file.routes, name)
    const resource = own(file.resources, route?.resource ?? '')
    if (exchange.status === 404) found.push({ sort: 'notFound', step })
    if (exchange.status === 404 || !route || !resource || !/create|update|put/.test(route.does)) continue

    const successes = steps.filter((each) => each.name === name && isSuccess(each.exchange))
    const wording = nameKey(stringifyJson(exchange.reply ?? ''))
    const named = (fields: string[]) => fields.find((field) => wording.includes(nameKey(field)))
    const missing = Object.keys(successes[0]?.sent ?? {}).filter(
      (field) => !(field in sent) && privacy.isFieldName(field) && successes.every((each) => field in each.sent),
    )
    const others = known.filter(({ entry }) => entry !== step.entry)
    const repeated = Object.keys(sent).filter(
      (field) =>
        isScalar(sent[field]) &&
        typeof sent[field] !== 'boolean' &&
        !isStateName(field) &&
        others.some(({ data }) => canonicalJson(own(data, field)) === canonicalJson(sent[field])),
    )
    const saysDuplicate = exchange.status === 409 || /already|exists|taken|duplicate|unique/.test(wording)
    const unique = saysDuplicate
      ? (named(repeated) ?? repeated.find((field) => /name|mail|key|slug|code|sku|number/i.test(field)) ?? repeated[0])
      : undefined
    const required = saysDuplicate
      ? undefined
      : (named(missing) ??
        (missing.length === 1 && /required|missing|blank|empty/.test(wording) ? missing[0] : undefined))

    if (unique && !resource.id.includes(unique) && privacy.isFieldName(unique))
      resource.unique = [...new Set([...(resource.unique ?? []), unique])]
    if (required) requireField(route, required)
    if (unique || required) found.push({ sort: unique ? 'duplicate' : 'invalid', step, field: unique ?? required })
  }

  const refusals = found.map(({ sort, field, step: { name, exchange } }) => {
    const { status, reply, origin } = exchange
    return {
      sort,
      name,
      refusal: { status, body: reply === undefined ? undefined : privacy.safeError(reply, { origin, field }) },
    }
  })
  for (const sort of new Set(refusals.map((each) => each.sort))) {
    const all = refusals.filter((each) => each.sort === sort)
    const usual = commonest(all, ({ refusal }) => canonicalJson(refusal))?.refusal
    file.errors = { ...file.errors, [sort]: usual }
    for (const { name = '', refusal } of all) {
      const route = own(file.routes, name)
      if (route && canonicalJson(refusal) !== canonicalJson(usual)) route.errors = { ...route.errors, [sort]: refusal }
    }
  }
}
