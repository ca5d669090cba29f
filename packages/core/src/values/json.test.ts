import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalJson, compareDecimals, parseJson, stringifyJson } from './json.ts'

test.for([
  '[9007199254740993,-0.12345678901234567890123,1e999]',
  '{"a \\" 12345678901234567890":"\\\\","b":12345678901234567890}',
  '{"__proto__":{"id":12345678901234567890},"toJSON":1}',
])('%s survives a round trip', (text) => {
  expect(stringifyJson(parseJson(text))).toBe(text)
})

test('it agrees with JSON.parse wherever that loses nothing', () => {
  fc.assert(
    fc.property(fc.json(), (text) => void expect(parseJson(text)).toEqual(JSON.parse(text))),
    { seed: 1182, numRuns: 1000 },
  )
})

test('decimals are ordered as integers are', () => {
  const property = fc.property(fc.bigInt(), fc.bigInt(), (a, b) => {
    expect(Math.sign(compareDecimals(`${a}.0`, `${b}e0`)) + 0).toBe(a === b ? 0 : a < b ? -1 : 1)
  })
  fc.assert(property, { seed: 1182, numRuns: 1000 })
})

test('equal values have one canonical text', () => {
  expect(canonicalJson(parseJson('{"b":90071992547409930e-1,"a":1.0}'))).toBe(
    canonicalJson(parseJson('{"a":1,"b":9007199254740993}')),
  )
})
