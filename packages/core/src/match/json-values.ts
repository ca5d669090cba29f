import { nearestName, unknownName } from '../text/suggest.ts'
import { canonicalJson, isPlainObject, own, showJson, valueAt } from '../values/json.ts'
import { type Answer, type Doubt, every, known, or, some } from './answer.ts'
import { compileCondition, type FieldTest, type Found, inGap, OPERATORS } from './conditions.ts'
import { refuseLookalike } from './lookalikes.ts'
import { againstNumber, notPlainNumber, orderOfNumbers, type ValueType } from './value-types.ts'

/** One place in a JSON value, and what must hold there. */
export interface JsonLeaf {
  path: string
  /** What is at that place. */
  pick(root: Found<unknown>): Found<unknown>
  condition: FieldTest<unknown>
}

const whole: JsonLeaf['pick'] = (root) => root

function isOperators(expected: unknown): expected is Record<string, unknown> {
  const keys = isPlainObject(expected) ? Object.keys(expected) : []
  // A near miss beside a real operator is a typo. Read as data, it would silently match nothing.
  return (
    keys.some((key) => key !== 'flags' && OPERATORS.includes(key)) && keys.every((key) => nearestName(key, OPERATORS))
  )
}

export const jsonValue: ValueType<unknown> = {
  equalTo(expected) {
    const leaves = leavesOfData(expected, '', whole)
    const ask = (value: unknown) => every(leaves, ({ condition, pick }) => condition.ask(pick({ values: [value] })))
    return { shown: showJson(expected), ask }
  },
  identicalTo(expected) {
    const wanted = canonicalJson(expected)
    return { shown: `exactly ${showJson(expected)}`, ask: (value) => known(canonicalJson(value) === wanted) }
  },
  against(limit) {
    const { shown, compare } = againstNumber(limit)
    return {
      shown,
      compare(value) {
        if (value === null || typeof value === 'boolean') return Number.NaN
        return Array.isArray(value) || isPlainObject(value) ? notPlainNumber(value) : compare(value)
      },
    }
  },
  orderOf: orderOfNumbers,
  spellings: (value) => (typeof value === 'string' ? [value] : []),
  isValue: (expected) => !isOperators(expected),
  show: showJson,
}

/** Splits a deep subset into its leaves, so that a failure can name the very place that differs. */
export function jsonLeaves(expected: unknown, path: string, pick = whole): JsonLeaf[] {
  if (!isOperators(expected)) return leavesOfData(expected, path, pick)
  const operators = compileCondition(jsonValue, expected)
  // A body may itself hold keys such as `gt`, as a filter does. There they are data.
  const keys = Object.keys(expected)
  const isData = (value: unknown) => isPlainObject(value) && keys.every((key) => Object.hasOwn(value, key))
  const asData = (found: Found<unknown>) => or(jsonValue.equalTo(expected).ask(found.values[0]), inGap(found))
  const ask = (found: Found<unknown>) => (isData(found.values[0]) ? asData(found) : operators.ask(found))
  return [{ path, pick, condition: { ...operators, ask } }]
}

/** What other tools call their operators. */
const FOREIGN_OPERATORS = 'eq ne regex min max greaterThan lessThan above below startsWith endsWith includes'.split(' ')

/** `{ 'order.status': … }` may be a key. But where the body has such a path, that was meant. */
function dottedPath(key: string, { values }: Found<unknown>): Doubt | undefined {
  if (!key.includes('.') || values.every((value) => valueAt(value, key) === undefined)) return undefined
  return { reason: `The matcher has the one key ${showJson(key)}.`, remedy: 'For a path, nest one object in another.' }
}

/** `{ gtt: 100 }` may be data. But where the body has a plain value in its place, it was meant as an operator. */
function mistypedOperator(key: string, { values }: Found<unknown>): Doubt | undefined {
  const plain = values.find((value) => typeof value === 'string' || typeof value === 'number')
  if (plain === undefined || !nearestName(key.replace(/^\$/, ''), [...OPERATORS, ...FOREIGN_OPERATORS]))
    return undefined
  return {
    reason: `The matcher has an object where the value is ${showJson(plain)}.`,
    remedy: unknownName('operator', key, OPERATORS),
  }
}

function leavesOfData(expected: unknown, path: string, pick: JsonLeaf['pick']): JsonLeaf[] {
  const leaf = (shown: string, ask: (value: unknown) => Answer): JsonLeaf => ({
    path,
    pick,
    condition: { shown, ask: (found) => or(some(found.values, ask), inGap(found)) },
  })
  function inside(key: string, read: (parent: unknown) => unknown): JsonLeaf['pick'] {
    return (root) => {
      const parents = pick(root)
      const values = parents.values.map(read).filter((value) => value !== undefined)
      return {
        values,
        gap:
          parents.gap ??
          (values.length === 0 ? (mistypedOperator(key, parents) ?? dottedPath(key, parents)) : undefined),
      }
    }
  }

  if (Array.isArray(expected)) {
    const hasLength = (value: unknown) => known(Array.isArray(value) && value.length === expected.length)
    const items = expected.flatMap((item, position) => {
      const pickItem = inside(String(position), (parent) => (Array.isArray(parent) ? parent[position] : undefined))
      return jsonLeaves(item, `${path}[${position}]`, pickItem)
    })
    return [leaf(`a list of ${expected.length}`, hasLength), ...items]
  }
  if (!isPlainObject(expected)) {
    refuseLookalike(expected)
    const wanted = canonicalJson(expected)
    const isEqual = (value: unknown) => known(typeof value === typeof expected && canonicalJson(value) === wanted)
    return [leaf(showJson(expected), isEqual)]
  }
  const members = Object.entries(expected).flatMap(([key, member]) => {
    const pickMember = inside(key, (parent) => (isPlainObject(parent) ? own(parent, key) : undefined))
    return jsonLeaves(member, `${path}.${key}`, pickMember)
  })
  return members.length > 0 ? members : [leaf('an object', (value) => known(isPlainObject(value)))]
}
