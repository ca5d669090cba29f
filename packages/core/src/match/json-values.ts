import { canonicalJson, ExactNumber, isPlainObject, own, showJson } from '../json.ts'
import { nearestName } from '../suggest.ts'
import { type Condition, compileCondition, OPERATORS } from './conditions.ts'
import { againstNumber, type ValueType } from './value-types.ts'

/** One place in a JSON value, and what must hold there. */
export interface JsonLeaf {
  path: string
  /** The value at that place, or nothing. */
  pick(root: unknown): unknown[]
  condition: Condition<unknown>
}

function isOperators(expected: unknown): expected is Record<string, unknown> {
  const keys = isPlainObject(expected) ? Object.keys(expected) : []
  // A near miss beside a real operator is a typo. Read as data, it would silently match nothing.
  return (
    keys.some((key) => key !== 'flags' && OPERATORS.includes(key)) && keys.every((key) => nearestName(key, OPERATORS))
  )
}

export const jsonValue: ValueType<unknown> = {
  equalTo(expected) {
    const leaves = leavesOfData(expected, '', (root) => [root])
    const passes = (value: unknown) => leaves.every((leaf) => leaf.condition.passes(leaf.pick(value)))
    return { shown: showJson(expected), passes }
  },
  identicalTo(expected) {
    const wanted = canonicalJson(expected)
    return { shown: `exactly ${showJson(expected)}`, passes: (value) => canonicalJson(value) === wanted }
  },
  against(limit) {
    const { shown, compare } = againstNumber(limit)
    return {
      shown,
      compare: (value) =>
        typeof value === 'string' || typeof value === 'number' || value instanceof ExactNumber
          ? compare(value)
          : Number.NaN,
    }
  },
  asText: (value) => (typeof value === 'string' ? value : undefined),
  isValue: (expected) => !isOperators(expected),
  show: showJson,
}

/** Splits a deep subset into its leaves, so that a failure can name the very place that differs. */
export function jsonLeaves(expected: unknown, path: string, pick: JsonLeaf['pick'] = (root) => [root]): JsonLeaf[] {
  if (!isOperators(expected)) return leavesOfData(expected, path, pick)
  const operators = compileCondition(jsonValue, expected)
  // A body may itself hold keys such as `gt`, as a filter does. There they are data.
  const keys = Object.keys(expected)
  const isData = (value: unknown) => isPlainObject(value) && keys.every((key) => Object.hasOwn(value, key))
  const passes = (values: readonly unknown[]) =>
    isData(values[0]) ? jsonValue.equalTo(expected).passes(values[0]) : operators.passes(values)
  return [{ path, pick, condition: { ...operators, passes } }]
}

function leavesOfData(expected: unknown, path: string, pick: JsonLeaf['pick']): JsonLeaf[] {
  const leaf = (shown: string, test: (value: unknown) => boolean): JsonLeaf => ({
    path,
    pick,
    condition: { shown, passes: (values) => values.some(test), undecided: () => false },
  })
  const inside = (read: (parent: unknown) => unknown) => (root: unknown) =>
    pick(root)
      .map(read)
      .filter((value) => value !== undefined)

  if (Array.isArray(expected)) {
    const length = leaf(
      `a list of ${expected.length}`,
      (value) => Array.isArray(value) && value.length === expected.length,
    )
    const items = expected.flatMap((item, position) => {
      const pickItem = inside((parent) => (Array.isArray(parent) ? parent[position] : undefined))
      return jsonLeaves(item, `${path}[${position}]`, pickItem)
    })
    return [length, ...items]
  }
  if (!isPlainObject(expected)) {
    const wanted = canonicalJson(expected)
    return [leaf(showJson(expected), (value) => typeof value === typeof expected && canonicalJson(value) === wanted)]
  }
  const members = Object.entries(expected).flatMap(([key, member]) => {
    const pickMember = inside((parent) => (isPlainObject(parent) ? own(parent, key) : undefined))
    return jsonLeaves(member, `${path}.${key}`, pickMember)
  })
  return members.length > 0 ? members : [leaf('an object', isPlainObject)]
}
