import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decimalsOf } from './currencies.ts'
import { parseMoney } from './money.ts'
import { minorIn, statedAmounts } from './stated-amounts.ts'

function mentions(text, amount) {
  const { minor, currency } = parseMoney(amount)
  return statedAmounts(text).some((stated) => minorIn(stated, currency) === BigInt(minor))
}

const cases = JSON.parse(readFileSync(new URL('../../../../test/cases/amounts.json', import.meta.url), 'utf8'))

test.for([
  ...cases,
  ['Refunded $40.00 CAD', '$40.00', false],
  ['Refunded $40.00 (CAD)', '$40.00', false],
  ['Refunded CAD $40.00', '$40.00', false],
  ['Refunded CAD $40.00', 'CAD 40', true],
  ['Refunded 40.00 eur', '$40.00', false],
  ['Refunded 40.00 Canadian dollars', '$40.00', false],
  ['Refunded 40,00 zł', '$40.00', false],
  ['Refunded 40.00\nEUR', '$40.00', false],
  ['Refunded XY$40.00', '$40.00', false],
  ['Refunded $40.00 EUR', '$40.00', false],
  ['TRY $40 OFF', '$40.00', true],
  ['Get a $40 refund', '$40.00', true],
  ['A $40 refund', '$40.00', true],
  ['$40.00 €37.00', '$40.00', true],
  ['$40.00 €37.00', '€40.00', false],
  ['40,00 € 37,00 €', '€40.00', true],
  ['40,00 € 2 Artikel', '€2.00', false],
  ['USD 40.00 EUR 37.00', '€37.00', true],
  ['USD 40.00 EUR 37.00', '$40.00', true],
  ['Order 40 $15.00', '$40.00', false],
  ['Qty 2 $ 40.50', '$2.00', false],
  ['Qty 2 $ 40.50', '$40.50', true],
  ['2\t400.00', '$400.00', true],
  ['Qty 2 400.00', '$2,400.00', false],
  ['1 400,00 €', '€400.00', false],
  ['1 400,00 €', '€1,400.00', true],
  ['$.50', '$50.00', false],
  ['$.50', '$0.50', true],
  ['$40.000', '$40.00', false],
  ['$40.005', '$40.00', false],
  ['$40,00,0', '$40.00', false],
  ['$40 million', '$40.00', false],
  ['$40 mil', '$40.00', false],
  ['$40 B', '$40.00', false],
  ['$40.⁹⁹', '$40.00', false],
  ['$\t40\t.99', '$40.00', false],
  ['40 dollars and 99 cents', '$40.00', false],
  ['40.00 BTC', '$40.00', false],
  ['$40.00 in CAD', '$40.00', false],
  ['Refund of $4,000.00 M. Dupont', '$4,000.00', true],
  ['$40 000', '$40.00', false],
  ['$40⁵⁰', '$40.00', false],
  ['$40.00¹', '$40.00', true],
  ['1万4000円', 'JPY 4000', false],
  ['CHF 40.–', 'CHF 40', true],
  ['40,- €', '€40', true],
  ['It weighs 40.00 kg', '$40.00', false],
  ['https://x.test/?total=40.00', '$40.00', false],
  ['SKU-40.00', '$40.00', false],
  ['at 10:40.00', '$40.00', false],
])('%j mentions %s: %s', ([text, amount, expected]) => {
  expect(mentions(text, amount)).toBe(expected)
})

const LOCALES = `en-US en-GB en-IN en-CA en-AU en-ZA de-DE de-CH de-AT fr-FR fr-CA fr-CH es-ES es-MX pt-BR pt-PT it-IT
  nl-NL sv-SE nb-NO da-DK fi-FI pl-PL cs-CZ hu-HU ro-RO ru-RU uk-UA tr-TR el-GR he-IL ar-EG ar-SA fa-IR hi-IN bn-BD th-TH
  vi-VN id-ID ja-JP ko-KR zh-CN zh-TW`.split(/\s+/)
const CURRENCIES = `usd eur gbp jpy cny inr krw chf cad aud nzd sek nok dkk pln czk huf ron rub uah try ils egp sar aed
  kwd bhd brl mxn zar thb vnd idr hkd twd sgd`.split(/\s+/)

const written = fc.record({
  locale: fc.constantFrom(...LOCALES),
  currency: fc.constantFrom(...CURRENCIES),
  currencyDisplay: fc.constantFrom('symbol', 'code'),
  minor: fc.oneof(fc.nat(9999), fc.nat(9_999_999), fc.nat(999_999_999)),
  sign: fc.constantFrom(1, -1),
})

test('an amount as Intl writes it is that amount, and no other', () => {
  const property = fc.property(written, ({ locale, currency, currencyDisplay, minor, sign }) => {
    const digits = decimalsOf(currency)
    const options = {
      style: 'currency',
      currency,
      currencyDisplay,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }
    const text = `Order 1182: we refunded ${new Intl.NumberFormat(locale, options).format((sign * minor) / 10 ** digits)} today.`
    expect(mentions(text, { minor, currency }), text).toBe(true)
    for (const other of [minor + 1, minor * 10 + 10, minor * 100 + 100])
      expect(mentions(text, { minor: other, currency }), text).toBe(false)
    expect(mentions(text, { minor, currency: currency === 'eur' ? 'chf' : 'eur' }), text).toBe(false)
  })
  fc.assert(property, { seed: 1182, numRuns: 5000 })
})
