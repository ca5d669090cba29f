import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decimalsOf } from './currencies.ts'
import { formatMoney, parseMoney } from './money.ts'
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

// The expected values are model-labelled.
test.for([
  ['$40⁵⁰', '$40.50'],
  ['$40.⁰⁰', '$40.00'],
  ['$40¹', '$40.00'],
  ['$40.00¹²', '$40.00'],
  ['1.250,⁵⁰ €', '€1,250.50'],
  ['19€99', '€19.99'],
  ['19€⁹⁹', '€19.99'],
  ['1 299€99 TTC', '€1,299.99'],
  ['19 euros 99.', '€19.99'],
  ['19 euros 12 fois', '€19.00'],
  ['19€20€', '€19.00 €20.00'],
  ['40 dollars and 5 cents', '$40.05'],
  ['1500 руб. 50 коп.', 'RUB 1,500.50'],
  ['12 zł 50 gr', 'PLN 12.50'],
  ['35p', '£0.35'],
  ['£1.50p', '£1.50'],
  ['£1, 35p', '£1.00 £0.35'],
  ['99¢', '$0.99'],
  ['4000 cents', '$40.00'],
  ['1万2800円', '¥12,800'],
  ['¥1.5万', '¥15,000'],
  ['3億5,000万円', '¥350,000,000'],
  ['2千5百万円', '¥25,000,000'],
  ['1만 2천원', 'KRW 12,000'],
  ['$4 million', '$4,000,000.00'],
  ['$4.5M.', '$4,500,000.00'],
  ['$40k', '$40,000.00'],
  ['$40K/year', '$40,000.00'],
  ['4 million dollars', '$4,000,000.00'],
  ['1,5 Mio. €', '€1,500,000.00'],
  ['40 k€', '€40,000.00'],
  ["4 millions d'euros", '€4,000,000.00'],
  ['₹2.5 lakh', '₹250,000.00'],
  ['15 тыс. руб.', 'RUB 15,000.00'],
  ['$40 B&B voucher', '$40.00'],
  ['$40 grand total', '$40.00'],
  ['$5,000 Grand Prize', '$5,000.00'],
  ['$40.00 USD €37.00', '$40.00 €37.00'],
  ['40.00 CAD\t$29.00', 'CAD 40.00 $29.00'],
  ['$1,250.00 M.N.', 'MXN 1,250.00'],
  ['1500 руб. 25 декабря', 'RUB 1,500.00'],
  ['1500 рублей', 'RUB 1,500.00'],
  ['40 лв', 'BGN 40.00'],
  ['١٥٠ د.إ', 'AED 150.00'],
  ['١٥٠ ريال سعودي', 'SAR 150.00'],
  ['50.000đ', 'VND 50,000'],
  ['Amount (EUR): 40', '€40.00'],
  ['Amount in EUR: 40.00', '€40.00'],
  ['Total [€]\t40,00', '€40.00'],
  ['Order 1182 (EUR): 40.00', '€40.00'],
  ['Total (CAD): $40.00', 'CAD 40.00'],
  ['€(40.00)', '€40.00'],
  ['\ufffd $40.00 \ufffd', '$40.00'],
  ['In 1080p, at 5p.m., for 4 million users and 40k views', ''],
  ['Rate (USD): 2026-01-01. VAT (EUR): 19%. Le 25.12.2026', ''],
  ['https://x.test/?t=f5cad3fe-ab35p', ''],
])('%j states %j', ([text, expected]) => {
  const values = statedAmounts(text).map((amount) => {
    const currency = ['usd', 'gbp', 'jpy', ...amount.currencies].find((each) => amount.currencies.includes(each))
    return formatMoney({ minor: Number(minorIn(amount, currency)), currency })
  })
  expect(values.join(' ')).toBe(expected)
})

test.for([
  '\ufffd40.00',
  '\ufffd 40',
  '\ufffd-40.00',
  '40,00\ufffd',
  '40.00 \ufffd',
  '$40\ufffd',
  '$4\ufffd0.00',
  '1\ufffd250,00 €',
  '$40,00,0',
  '$4000.0000001',
  `$${'9'.repeat(50)}`,
  '$40 mil',
  '$40 M',
  '$1,250 million',
  '$4-5 million',
  '$4 hundred thousand',
  '$40x',
  '$40 cents',
  '$40¹²³',
  '$\t40\t.99',
  '19€5',
  '1万2元',
  '3元5角',
  '¥3000千葉',
  'XY$40.00',
  '$40.00 EUR',
])('the value of %j is not certain', (text) => {
  const amounts = statedAmounts(text)
  expect(amounts).not.toEqual([])
  for (const amount of amounts) {
    expect(amount.unreadable).toBe(true)
    expect(minorIn(amount, amount.currencies?.[0] ?? 'usd')).toBeUndefined()
  }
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

test("an earlier amount's symbol does not garble the next number", () => {
  expect(statedAmounts('Betrag: 40,00 € 25 Dez').map(({ written }) => written)).toEqual(['40,00 €'])
})
