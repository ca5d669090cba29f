// A clause about a name that nothing can have would never fire. Wherever in the clause it stands, it is an error.
import { InputError } from '../input/input-error.ts'
import { unknownName } from '../text/suggest.ts'
import { listed } from '../text/text.ts'
import { isPlainObject } from '../values/json.ts'
import { possibly } from './answer.ts'
import { compileCondition } from './conditions.ts'
import { identifier } from './value-types.ts'

/** The plain names and the patterns in a condition, at any depth. */
function leavesOf(condition: unknown): unknown[] {
  if (Array.isArray(condition)) return condition.flatMap(leavesOf)
  if (!isPlainObject(condition)) return typeof condition === 'string' ? [condition] : []
  const { matches, flags = '', contains, exists: _exists, flags: _flags, ...nested } = condition
  return [
    ...(matches === undefined ? [] : [{ matches, flags }]),
    ...(contains === undefined ? [] : [{ contains }]),
    ...Object.values(nested).flatMap(leavesOf),
  ]
}

/** `more` is asked only when `names` are not enough, since it may have to read the log. */
export function checkNames(clause: string, condition: unknown, names: string[], more: () => string[]): void {
  for (const leaf of leavesOf(condition)) {
    const { ask, shown } = compileCondition(identifier, typeof leaf === 'string' ? { equals: leaf } : leaf)
    if (possibly(ask({ values: names }))) continue
    const all = [...new Set([...names, ...more()])]
    if (possibly(ask({ values: all }))) continue
    if (typeof leaf === 'string') throw new InputError(unknownName(clause, leaf, all))
    throw new InputError(`No ${clause} is ${shown}. There are: ${listed(all, 'and', 20) || 'none'}.`)
  }
}
