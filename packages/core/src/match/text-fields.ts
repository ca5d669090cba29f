// The clauses about running text: what it says, and what amounts it states.

import { statedAmounts } from '../money/stated-amounts.ts'
import { foldText, listed } from '../text/text.ts'
import { remembered, rememberedLately } from '../values/lazy.ts'
import { statedAmount } from './amounts.ts'
import { inGap } from './conditions.ts'
import { type Field, field, type Gap } from './fields.ts'
import { sketchOf, sketchTest } from './shortcuts.ts'
import { expectText, foldedPhrase, phrase } from './value-types.ts'

/** `contains` and `mentions`, over the texts that a person would read. */
export function textFields<E extends object>(texts: (effect: E) => string[], gap: Gap<NoInfer<E>>) {
  const fold = (effect: E) => texts(effect).filter(Boolean).map(foldText)
  const amounts = rememberedLately(
    (effect: E) => texts(effect).flatMap(statedAmounts),
    (all) => 150 * all.length,
  )
  const containing = field<E, string>(
    phrase,
    rememberedLately(fold, (all) => all.reduce((sum, text) => sum + text.length, 0)),
    {
      lead: 'containing',
      list: 'each of these',
      found: (shown) => (shown.length > 0 ? `the message reads ${listed(shown, 'and', 3)}` : 'the message has no text'),
      gap,
    },
  )
  return {
    contains: sketched(containing, fold, foldedPhrase, gap),
    mentions: field(statedAmount, amounts, {
      lead: 'mentioning',
      list: 'each of these',
      found: (shown) => `the message states ${shown.length > 0 ? listed(shown) : 'no amount'}`,
      gap,
    }),
  }
}

/** The bare words of a search, in any letter case. */
export function wordsField<E extends object>(
  texts: (effect: E) => (string | undefined)[],
  gap: Gap<NoInfer<E>>,
): Field<E> {
  const lower = (effect: E) => foldText(texts(effect).join(' ')).toLowerCase()
  const lowerPhrase = (expected: unknown) => expectText(expected).toLowerCase()
  const type = { ...phrase, caseless: true, equalTo: (expected: unknown) => phrase.equalTo(lowerPhrase(expected)) }
  const words = field<E, string>(
    type,
    rememberedLately(lower, (text) => text.length),
    { lead: 'with the words', list: 'each of these', gap },
  )
  return sketched(
    words,
    (effect) => [lower(effect)],
    (expected) => foldedPhrase(lowerPhrase(expected)),
    gap,
  )
}

/** A sketch of each effect's texts spares a search for plain phrases the reading of most of them. */
function sketched<E extends object>(
  compile: Field<E>,
  textsOf: (effect: E) => string[],
  phraseOf: (expected: string) => string,
  gap: Gap<E>,
): Field<E> {
  const sketch = remembered((effect: E) => sketchOf(textsOf(effect)))
  return (expected, name) =>
    compile(expected, name).map((clause) => {
      const phrases = [expected].flat()
      if (!phrases.every((each) => typeof each === 'string')) return clause
      const tests = phrases.map((each) => sketchTest(phraseOf(each)))
      const mayHold = (effect: E) => tests.every((mayHave) => mayHave(sketch(effect)))
      return { ...clause, ask: (effect) => (mayHold(effect) ? clause.ask(effect) : inGap({ gap: gap(effect) })) }
    })
}
