import { lazy } from '../values/lazy.ts'
import { CURRENCIES, isCurrency } from './currencies.ts'

/** A symbol, code or word that names a currency. */
export interface CurrencyToken {
  text: string
  /** Every currency that is written so. */
  currencies: readonly string[]
  /** It is an everyday word or a lone letter too (`ALL`, `R`), so a clearer token overrules it. */
  weak: boolean
  /** It only ever follows its number, as `dollars` does. */
  trailing: boolean
}

const WORDLIKE_CODES = new Set('all bam bob cop cup gel mad mop pen rub sos top try'.split(' '))

/** What people write and CLDR does not list. */
const MORE_SYMBOLS: Record<string, string[]> = {
  usd: ['U$S', 'U$D', 'US $', 'U.S.$', 'U.S. $'],
  cad: ['CA $', 'Can$', 'CDN$', '$ CA'],
  aud: ['AU $'],
  nzd: ['NZ $'],
  hkd: ['HK $'],
  sgd: ['S$'],
  mxn: ['Mex$'],
  chf: ['Fr.', 'SFr.'],
  inr: ['Rs.', 'रु.', 'रु'],
  cny: ['RMB', '人民币'],
  rub: ['руб', 'руб.', 'р.', 'р'],
  uah: ['грн'],
  kzt: ['тг'],
  bgn: ['лв'],
  mkd: ['ден'],
  rsd: ['дин.', 'дин'],
  ils: ['ש"ח', 'ש״ח'],
  idr: ['Rp.'],
  kes: ['KSh', 'Kshs', 'KShs'],
  pen: ['S/.'],
  vnd: ['VNĐ', 'đ'],
  sar: ['﷼', '\u20c1'],
  irr: ['﷼'],
  try: ['TL'],
  dkk: ['kr.'],
  isk: ['kr.'],
  nok: ['kr.'],
  sek: ['kr.'],
}

const MORE_WORDS: Record<string, string[]> = {
  usd: ['U.S. dollars', 'U.S. dollar', 'US-Dollar', '美元', '米ドル', 'ドル', '달러', 'دولار أمريكي'],
  cad: ['Canadian'],
  aud: ['Australian'],
  hkd: ['港元', '港币', '港幣'],
  mxn: ['M.N.', 'M.N', 'M. N.', 'm.n.', 'pesos mexicanos'],
  eur: ['欧元', '歐元', 'ユーロ', '유로', 'евро', 'євро', 'ευρώ', 'يورو'],
  gbp: ['sterling', 'pounds sterling', 'quid', 'جنيه إسترليني'],
  chf: ['Franken'],
  pln: ['złotych', 'złote', 'złoty'],
  czk: ['korun'],
  rub: ['рубль', 'рубля', 'рублей'],
  uah: ['гривня', 'гривні', 'гривень', 'гривен'],
  kzt: ['тенге'],
  bgn: ['лева'],
  ils: ['שקל', 'שקלים'],
  sar: ['ريال سعودي'],
  qar: ['ريال قطري'],
  aed: ['درهم إماراتي'],
  kwd: ['دينار كويتي'],
  egp: ['جنيه', 'جنيه مصري'],
  inr: ['रुपये', 'रुपए'],
  jpy: ['円', '日元', '엔'],
  cny: ['元'],
  twd: ['元'],
  krw: ['원'],
  thb: ['บาท'],
  vnd: ['đồng'],
  brl: ['reais'],
}

/** Other languages' words for a name that several currencies share. */
const TRANSLATIONS: Record<string, string[]> = {
  dollars: ['dólar', 'dólares', 'dollari', 'доллар', 'доллара', 'долларов', 'دولار'],
  riyals: ['ريال'],
  rials: ['ريال'],
  dirhams: ['درهم'],
  dinars: ['دينار'],
}

/** A lone letter or two, which may as well be a size, a grade or a year's abbreviation. */
const SHORT_SYMBOL = /^(?:[A-Za-z]{1,2}|р\.?)$/

// The last word of a currency's name stands for it alone ("dollars"), unless it mostly means something else.
const NOT_MONEY_ALONE = /^(real|mark|sole?|som|colon|dram|gold|rand)s?$/

function wordsFor(name: string): string[] {
  const last = name.split(' ').at(-1)?.toLowerCase() ?? name
  const plurals = NOT_MONEY_ALONE.test(last) ? [name] : [name, last]
  const words = plurals.flatMap((plural) => [plural, plural.replace(/s$/, '')])
  const capitalised = (word: string) => word.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
  const spellings = words.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase(), capitalised(word)])
  return [...spellings, ...(TRANSLATIONS[last] ?? [])]
}

/** CLDR ends an Arabic abbreviation with a point, which people leave off. */
function spellingsOf(symbol: string): string[] {
  return /\p{Script=Arabic}\.$/u.test(symbol) ? [symbol, symbol.slice(0, -1)] : [symbol]
}

function allTokens(): CurrencyToken[] {
  const tokens = new Map<string, CurrencyToken>()
  function add(text: string, currency: string, traits: Partial<CurrencyToken>): void {
    const known = tokens.get(text) ?? { text, currencies: [], weak: false, trailing: false, ...traits }
    tokens.set(text, { ...known, currencies: [...new Set([...known.currencies, currency])] })
  }
  for (const [currency, { symbols, name }] of Object.entries(CURRENCIES)) {
    const wordlike = WORDLIKE_CODES.has(currency)
    add(currency.toUpperCase(), currency, { weak: wordlike })
    if (!wordlike) add(currency, currency, {})
    for (const symbol of [...symbols.flatMap(spellingsOf), ...(MORE_SYMBOLS[currency] ?? [])]) {
      if (isCurrency(symbol.toLowerCase())) continue
      add(symbol, currency, { weak: SHORT_SYMBOL.test(symbol) })
    }
    for (const word of [...wordsFor(name), ...(MORE_WORDS[currency] ?? [])]) add(word, currency, { trailing: true })
  }
  return [...tokens.values()].sort((a, b) => b.text.length - a.text.length)
}

type Edge = 'byFirst' | 'byLast'

/** By a token's first or last two characters, and longest first, so that `CA$` is tried before `$`. */
const index = lazy(() => {
  const maps: Record<Edge, Map<string, CurrencyToken[]>> = { byFirst: new Map(), byLast: new Map() }
  const file = (map: Map<string, CurrencyToken[]>, key: string, token: CurrencyToken) =>
    map.set(key, [...(map.get(key) ?? []), token])
  for (const token of allTokens()) {
    file(maps.byFirst, token.text.slice(0, 2), token)
    if (!token.trailing) file(maps.byLast, token.text.slice(-2), token)
  }
  return maps
})

function findToken(
  edge: Edge,
  two: string,
  one: string,
  fits: (token: CurrencyToken) => boolean,
): CurrencyToken | undefined {
  const tokens = index()[edge]
  return tokens.get(two)?.find(fits) ?? tokens.get(one)?.find(fits)
}

// Letters of the scripts that put spaces between words. Chinese, Japanese and Thai text runs right up to a token.
const SPACED_LETTER = /[\p{Lu}\p{Ll}\p{Script=Arabic}\p{Script=Hebrew}]/u

export function isSpacedLetter(character = ''): boolean {
  return SPACED_LETTER.test(character)
}

export function tokenStartingAt(text: string, start: number): CurrencyToken | undefined {
  return findToken(
    'byFirst',
    text.slice(start, start + 2),
    text.charAt(start),
    (token) =>
      text.startsWith(token.text, start) &&
      !(isSpacedLetter(token.text.at(-1)) && isSpacedLetter(text[start + token.text.length])),
  )
}

export function tokenEndingAt(text: string, end: number): CurrencyToken | undefined {
  return findToken(
    'byLast',
    text.slice(Math.max(end - 2, 0), end),
    text.charAt(end - 1),
    (token) =>
      text.endsWith(token.text, end) &&
      !(isSpacedLetter(token.text[0]) && isSpacedLetter(text[end - token.text.length - 1])),
  )
}
