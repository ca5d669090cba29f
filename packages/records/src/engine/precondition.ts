import { canonicalJson, type JsonObject, own, stringifyJson } from '@sinkbox/core'
import { Rejection } from './rejection.ts'

type Wanted = Record<string, unknown>

/** The first field that has neither its wanted value nor one of a list of them. */
export function unmetIn(row: JsonObject, when: Wanted = {}): string | undefined {
  const isMet = (field: string) =>
    [when[field]].flat().some((each) => canonicalJson(each) === canonicalJson(own(row, field)))
  return Object.keys(when).find((field) => !isMet(field))
}

/** `act` is such as `cancel orders 1182`. */
export function checkPrecondition(act: string, row: JsonObject, when: Wanted = {}): void {
  const field = unmetIn(row, when)
  if (field === undefined) return
  const wanted = [when[field]].flat().map((each) => stringifyJson(each))
  const reason = `${field} is ${stringifyJson(own(row, field) ?? null)}, and must be ${wanted.join(' or ')}`
  throw new Rejection(409, 'precondition_failed', `Cannot ${act}: ${reason}.`, field)
}
