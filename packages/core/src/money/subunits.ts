import { lazy } from '../values/lazy.ts'
import { CURRENCIES, decimalsOf } from './currencies.ts'

const withCents = lazy(() =>
  Object.entries(CURRENCIES)
    .filter(([code, { symbols }]) => symbols.includes('$') || code === 'eur' || code === 'zar')
    .map(([code]) => code)
    .filter((code) => decimalsOf(code) === 2),
)

/** The words for a hundredth, and the currencies that have it. */
const SUBUNITS: [words: string, currencies: () => readonly string[]][] = [
  ['¢ cent cents', withCents],
  ['centavo centavos', () => [...withCents(), 'brl', 'php']],
  ['centime centimes', () => ['eur', 'chf']],
  ['eurocent eurocents céntimo céntimos centesimi', () => ['eur']],
  ['p pence penny', () => ['gbp']],
  ['rappen', () => ['chf']],
  ['öre øre', () => ['sek', 'nok', 'dkk']],
  ['grosz grosze groszy', () => ['pln']],
  ['коп копейка копейки копеек', () => ['rub', 'uah', 'byn']],
  ['paisa paise', () => ['inr']],
]

const BY_WORD = new Map(SUBUNITS.flatMap(([words, currencies]) => words.split(' ').map((word) => [word, currencies])))

/** A lone `p` must touch its number, and is no time of day or screen size. */
const NEXT_WORD =
  /(?<!\b(?:144|240|360|480|720|1080|1440|2160))p(?![\p{L}\d]|\.m\b)|[ -]?(?:¢|\p{L}{3,9}(?![\p{L}\d]))/uy

/** The word for a hundredth, such as `cents`, that follows a number. */
export function subunitAt(text: string, from: number): { end: number; currencies: readonly string[] } | undefined {
  NEXT_WORD.lastIndex = from
  const [written = ''] = NEXT_WORD.exec(text) ?? []
  const currencies = BY_WORD.get(written.replace(/^[ -]/, '').toLowerCase())
  return currencies && { end: from + written.length, currencies: currencies() }
}
