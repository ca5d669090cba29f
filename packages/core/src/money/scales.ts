import { tokenStartingAt } from './currency-tokens.ts'

/** A word after a number that multiplies it, such as `million`. */
export interface Scale {
  end: number
  /** Of ten. Absent when the word has several meanings. */
  power?: number
}

/** A point after a word marks an abbreviation, which may be written without it. */
const WORDS: [power: number | undefined, words: string][] = [
  [2, 'hundred'],
  [3, 'k thousand thousands grand tausend tsd. mille mila тыс. тис. тысяч тысячи тысяча tys. ribu rb nghìn ألف آلاف'],
  [5, 'lakh lakhs lac lacs लाख'],
  [6, 'm mm mn million millions millionen mio. millón millones milhão milhões milione milioni miljoen miljoner mln.'],
  [6, 'млн. миллион миллиона миллионов milyon juta jt triệu مليون ملايين'],
  [7, 'crore crores करोड़'],
  [9, 'b bn billion billions milliard milliards milliarde milliarden mrd. md mds mld. miliardo miliardi miljard'],
  [9, 'bilhão bilhões млрд. миллиард миллиарда миллиардов milyar miliar tỷ مليار'],
  [12, 'tn trillion trillions трлн.'],
  // `mil` is a thousand in Spanish and a million in English, and a `billón` may be either of two sizes.
  [undefined, 'mil mill billón billones billionen'],
]

const SCALES = new Map(
  WORDS.flatMap(([power, words]) =>
    words.split(' ').map((word) => [word.replace('.', ''), { power, takesPoint: word.endsWith('.') }] as const),
  ),
)

const NEXT_WORD = /([ -]?)([\p{L}\p{M}]{1,12})(?![\p{L}\d])/uy
/** `M. Dupont`, `B&B`, `K-cups`, `grand total` and `Grand Prize`. */
const NO_SCALE = /^(?:[KMBkmb](?:\. \p{Lu}|[-&'/]\p{L})|(?:[Gg]rand|GRAND) (?:total|prize|\p{Lu}\p{Ll}|TOTAL|PRIZE))/u

export function scaleAt(text: string, from: number): Scale | undefined {
  NEXT_WORD.lastIndex = from
  const [, gap = '', word = ''] = NEXT_WORD.exec(text) ?? []
  const known = SCALES.get(word.toLowerCase())
  if (!known) return undefined
  const start = from + gap.length
  const wordEnd = start + word.length
  const isCurrency = (tokenStartingAt(text, start)?.text.length ?? 0) > word.length
  if (isCurrency || (gap !== '' && NO_SCALE.test(text.slice(start, start + 12)))) return undefined

  const end = known.takesPoint && text[wordEnd] === '.' ? wordEnd + 1 : wordEnd
  // Apart from its number, a letter or two may be a size or a state, unless a symbol follows, as in `4 M€`.
  const isLooseLetter = gap !== '' && /^(?:[a-z]|m[mnd]|tn)$/i.test(word) && !/\p{Sc}/u.test(text.charAt(end))
  // In `$2 million 500 thousand` or `$4 hundred thousand`, the first word is not the whole of it.
  const [, more = ''] = /^ (?:\d{1,3} )?(\p{L}{3,12})/u.exec(text.slice(end, end + 20)) ?? []
  return isLooseLetter || SCALES.has(more.toLowerCase()) ? { end } : { end, power: known.power }
}
