// Finds the record in a request or a reply, and the field that names it.
import { valueAt } from '@sinkbox/core'
import { isOfType, nameKey, type Schema, type Schemas } from '@sinkbox/records/mirror'
import { isIdName, nounKey } from '../words.ts'

const WRAPPERS =
  /^(?:data|result|results|item|items|response|record|records|value|values|entries|resource|payload|content|list|objects|elements|rows|embedded|hits|body)$/
const NO_RECORDS = /^(?:errors?|warnings?|links?|meta|metadata|messages|included|facets|pagination|paging)$/
const USUAL_IDS = ['id', 'uuid', 'sid', 'gid', 'guid', 'uid']
const USUAL_NAMES = ['login', 'username', 'slug', 'name', 'key', 'code', 'handle', 'identifier']

const join = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('.')
const isList = (shape: Schema) => isOfType(shape, 'array') || shape.items !== undefined
const isScalarShape = (shape: Schema) => !shape.properties && !isList(shape) && !isOfType(shape, 'object', 'boolean')

const hasId = (schemas: Schemas, schema: Schema | undefined, noun: string) =>
  schemas
    .propertiesOf(schema)
    .some(([name]) => USUAL_IDS.includes(nameKey(name)) || nameKey(name) === `${nounKey(noun)}id`)

/** The path of the one record, such as `data` or `Accounts.0`. It is empty if nothing wraps that. */
export function recordPathIn(schemas: Schemas, schema: Schema | undefined, noun: string, depth = 0): string {
  const shape = schemas.shapeOf(schema)
  if (isList(shape) && !shape.properties) return join('0', recordPathIn(schemas, shape.items, noun, depth + 1))
  const properties = schemas.propertiesOf(shape)
  const holders = properties.filter(([name, each]) =>
    !NO_RECORDS.test(nameKey(name)) || nounKey(name) === nounKey(noun)
      ? each.properties || (isList(each) && schemas.shapeOf(each.items).properties)
      : false,
  )
  const scalars = properties.filter(([, each]) => isScalarShape(each)).length
  const isRecord = hasId(schemas, shape, noun)
  const [name, holder] =
    holders.find(
      ([each, inner]) =>
        nounKey(each) === nounKey(noun) && (!isRecord || (scalars <= 4 && hasId(schemas, inner.items ?? inner, noun))),
    ) ??
    (isRecord
      ? undefined
      : (holders.find(
          ([each, inner]) =>
            WRAPPERS.test(nameKey(each)) && (scalars <= 1 || hasId(schemas, inner.items ?? inner, noun)),
        ) ??
        (holders.length === 1 && scalars <= 2
          ? holders.find(([, inner]) => properties.length === 1 || hasId(schemas, inner, noun))
          : undefined))) ??
    []
  return name === undefined || name.includes('.') || depth > 2
    ? ''
    : join(name, recordPathIn(schemas, holder, noun, depth + 1))
}

/** What looks like a request's wrapper is none if the record has such a field itself. */
export function requestPathIn(
  schemas: Schemas,
  request: Schema | undefined,
  noun: string,
  record: Schema | undefined,
): string {
  const fields = schemas.propertiesOf(record).map(([name]) => nameKey(name))
  const sharedAt = (path: string) =>
    schemas.propertiesOf(schemas.at(request, path)).filter(([name]) => fields.includes(nameKey(name))).length
  const usual = recordPathIn(schemas, request, noun)
  const others = schemas
    .propertiesOf(request)
    .flatMap(([name, shape]) =>
      name.includes('.') || fields.includes(nameKey(name)) ? [] : isList(shape) ? `${name}.0` : name,
    )
  const isField = fields.includes(nameKey(usual.split('.', 1)[0] ?? ''))
  const [best = ''] = [isField ? '' : usual, '', ...others].sort((a, b) => sharedAt(b) - sharedAt(a))
  return sharedAt('') > 0 && best !== usual ? '' : best
}

/** The path of the list of records, if the reply is one. */
export function listPathIn(schemas: Schemas, schema: Schema | undefined, noun: string, depth = 0): string | undefined {
  const shape = schemas.shapeOf(schema)
  if (isList(shape) && !shape.properties) return ''
  const properties = schemas.propertiesOf(shape).filter(([name]) => !name.includes('.'))
  const lists = properties.filter(
    ([name, each]) => isList(each) && (!NO_RECORDS.test(nameKey(name)) || nounKey(name) === nounKey(noun)),
  )
  const named =
    lists.find(([name]) => nounKey(name) === nounKey(noun)) ?? lists.find(([name]) => WRAPPERS.test(nameKey(name)))
  const ofObjects = lists.filter(([, each]) => !isOfType(schemas.shapeOf(each.items), 'string', 'integer', 'number'))
  const [name] = named ?? (ofObjects.length === 1 && !hasId(schemas, shape, noun) ? ofObjects[0] : undefined) ?? []
  if (name !== undefined || depth > 1) return name
  const [wrapper, inner] =
    properties.find(
      ([each, within]) => within.properties && (WRAPPERS.test(nameKey(each)) || nounKey(each) === nounKey(noun)),
    ) ?? []
  const path = wrapper === undefined ? undefined : listPathIn(schemas, inner, noun, depth + 1)
  return path === undefined ? undefined : join(wrapper, path)
}

/** The fields that a path's parameter may stand for, the likeliest first. `isSure` marks those that its name points to. */
export function fieldsFor(
  schemas: Schemas,
  record: Schema | undefined,
  parameter: string,
  noun: string,
): { field: string; isSure: boolean }[] {
  const key = nameKey(parameter)
  const properties = schemas.propertiesOf(record).filter(([name]) => !name.includes('.'))
  const scalars = properties.flatMap(([name, shape]) => (isScalarShape(shape) ? name : []))
  const called = (keys: string[], among = scalars) =>
    keys.flatMap((each) => among.filter((name) => nameKey(name) === each))
  const inner = properties.flatMap(([name, shape]) =>
    shape.properties && nameKey(name) === key
      ? called([...USUAL_NAMES, 'id'], Object.keys(shape.properties)).map((each) => `${name}.${each}`)
      : [],
  )
  const suffixes = scalars
    .filter((name) => nameKey(name).length > 1 && key.endsWith(nameKey(name)))
    .sort((a, b) => b.length - a.length)
  const sure = [
    ...called([key]),
    ...inner,
    ...suffixes,
    ...called([nounKey(noun) + key, ...(key === 'index' ? ['number', 'iid'] : [])]),
  ]
  const ids = called([...USUAL_IDS, ...USUAL_IDS.map((each) => nounKey(noun) + each)])
  const names = called([...USUAL_NAMES, ...USUAL_NAMES.map((each) => nounKey(noun) + each)])
  const likely = isIdName(parameter) || /id$/i.test(parameter) ? [...ids, ...names] : [...names, ...ids]
  return [...new Set([...sure, ...likely])].map((field) => ({ field, isSure: sure.includes(field) }))
}

/** The field whose value is the parameter's in every sample. */
export function fieldBySamples(
  candidates: string[],
  samples: { value: string; record: unknown }[],
): string | undefined {
  const [first] = samples
  const members = Object.entries((first?.record ?? {}) as object)
  const all = [
    ...members.map(([name]) => name),
    ...members.flatMap(([name, member]) =>
      Object.keys(member && typeof member === 'object' ? member : {}).map((key) => `${name}.${key}`),
    ),
  ]
  const isName = (path: string) => USUAL_NAMES.includes(nameKey(path.split('.').at(-1) ?? ''))
  const ranked = [...candidates, ...all.filter(isName), ...all]
  return first && ranked.find((field) => samples.every(({ value, record }) => String(valueAt(record, field)) === value))
}
