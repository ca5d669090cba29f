import { codesIn, InputError, parseDuration, parseMoney, parseSearch, statedAmounts } from '@sinkbox/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseExport } from '../runs/export-format.ts'
import { compileMatcher } from './compile.ts'

const piece = fc.oneof(
  fc.constantFrom(
    ...'kind: to: json.a: amount:> "  \\ { } [ ] , . - $ € USD 40 000 1e999 ٤ code \n \t h ms __proto__ {"type":"effect"}'.split(
      ' ',
    ),
    ' ',
  ),
  fc.string({ unit: 'binary', maxLength: 3 }),
)
const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))
const clause = fc.constantFrom(
  'to',
  'json',
  'headers',
  'mentions',
  'amount',
  'params',
  'kind',
  'outcome',
  'action',
  'segments',
  'id',
)
const operator = fc.constantFrom('not', 'gt', 'oneOf', 'matches', 'equals', 'every', 'allOf', 'minor')

test.for([
  ['money', text, parseMoney],
  ['stated amounts', text, statedAmounts],
  ['codes', text, (input) => codesIn([input])],
  ['durations', text, parseDuration],
  ['exports', text, parseExport],
  ['searches', text, (input) => compileMatcher(parseSearch(input))],
  [
    'matchers',
    fc.dictionary(clause, fc.oneof(fc.jsonValue(), fc.dictionary(operator, fc.jsonValue())), { maxKeys: 2 }),
    compileMatcher,
  ],
])('the parser of %s answers any input with a result or an InputError', ([, input, parse]) => {
  const property = fc.property(input, (value) => {
    try {
      parse(value)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  })
  fc.assert(property, { seed: 1182, numRuns: 3000 })
})
