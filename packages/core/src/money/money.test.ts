import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CURRENCIES } from './currencies.ts'
import { formatMoney, parseMoney } from './money.ts'

test.for([
  ['$40.00', 4000, 'usd'],
  ['$40', 4000, 'usd'],
  ['$4,000', 400_000, 'usd'],
  ['$0.07', 7, 'usd'],
  [' eur 40.5 ', 4050, 'eur'],
  ['1.234,50 €', 123_450, 'eur'],
  ['CA$40', 4000, 'cad'],
  ['¥4000', 4000, 'jpy'],
  ['KWD 1.250', 1250, 'kwd'],
  ['TRY 40', 4000, 'try'],
  ['$40k', 4_000_000, 'usd'],
  ['35p', 35, 'gbp'],
  [{ minor: 4000, currency: 'USD' }, 4000, 'usd'],
])('reads %j', ([input, minor, currency]) => {
  expect(parseMoney(input)).toEqual({ minor, currency })
})

test.for([
  [40, 'bare number'],
  ['40.00', 'has no currency'],
  ['$40.005', 'ambiguous'],
  ['KWD 1,250', 'ambiguous'],
  ['JPY 40.50', "JPY's 0 decimals"],
  ['40 kr', 'does not name one currency'],
  ['99 cents', 'does not name one currency'],
  ['$40 mil', 'ambiguous'],
  ['$40 or so', 'not an amount'],
  ['-$40', 'not an amount'],
  ['$99999999999999999', 'too large'],
  [{ minor: 40.5, currency: 'usd' }, 'whole number'],
  [{ minor: 40, currency: 'usx' }, 'Unknown currency'],
  [{ amount: 40, currency: 'usd' }, 'Unknown money field'],
])('refuses %j', ([input, reason]) => {
  expect(() => parseMoney(input)).toThrow(reason)
})

test('what it writes, it reads back', () => {
  const money = fc.record({ minor: fc.maxSafeNat(), currency: fc.constantFrom(...Object.keys(CURRENCIES)) })
  fc.assert(
    fc.property(money, (each) => void expect(parseMoney(formatMoney(each))).toEqual(each)),
    { seed: 1182, numRuns: 2000 },
  )
})
