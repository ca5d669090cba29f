// Writes packages/core/src/money/cldr.json from the Unicode CLDR data inside Node: how each currency is written.
// A stored table reads the same on every Node build, and costs no Intl calls at run time.
import { writeFileSync } from 'node:fs'

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const pairs = letters.flatMap((first) => letters.map((second) => first + second))
const languages = Intl.NumberFormat.supportedLocalesOf([...pairs, 'fil'])
const regionNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' })
const regions = pairs.filter((region) => regionNames.of(region))
const regional = ['en', 'es', 'fr', 'pt', 'ar', 'de', 'nl', 'zh', 'it'].flatMap((language) =>
  regions.map((region) => `${language}-${region}`),
)
const locales = new Set([...languages, ...regional].map((tag) => new Intl.NumberFormat(tag).resolvedOptions().locale))

// Withdrawn currencies carry their years in their name; the others here were replaced by the euro or redenominated.
const WITHDRAWN =
  /^(ADP|ATS|BE[CFL]|CYP|DDM|DEM|EEK|ES[ABP]|FIM|FRF|GRD|IEP|ITL|LT[LT]|LU[CFL]|LV[LR]|MT[LP]|NLG|PTE|SIT|SKK|X[^ACOP].|XA[^F]|XP[^F])$/
const currencyNames = new Intl.DisplayNames('en', { type: 'currency' })
const codes = Intl.supportedValuesOf('currency').filter(
  (code) => code === 'SLL' || !(WITHDRAWN.test(code) || /\d{4}/.test(currencyNames.of(code) ?? '')),
)

function written(locale: string, currency: string, currencyDisplay: 'symbol' | 'narrowSymbol' | 'name'): string {
  const parts = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay }).formatToParts(2)
  const mark = parts.find((part) => part.type === 'currency')?.value ?? ''
  return mark
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ')
    .trim()
}

const lines = codes.map((code) => {
  const symbols = new Set([...locales].map((locale) => written(locale, code, 'symbol')))
  symbols.add(written('en', code, 'narrowSymbol'))
  const entry = {
    symbols: [...symbols].filter((symbol) => symbol && symbol !== code && !/\d/.test(symbol)).sort(),
    name: written('en', code, 'name'),
  }
  return `  ${JSON.stringify(code.toLowerCase())}: ${JSON.stringify(entry)}`
})
writeFileSync(new URL('../packages/core/src/money/cldr.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`)
