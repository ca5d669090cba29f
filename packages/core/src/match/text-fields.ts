// The clauses about running text: what it says, and what amounts it states.

import { statedAmounts } from '../money/stated-amounts.ts'
import { foldText, listed } from '../text/text.ts'
import { remembered } from '../values/lazy.ts'
import { statedAmount } from './amounts.ts'
import { inGap } from './conditions.ts'
import { type Field, field, type Gap } from './fields.ts'
import { sketchOf, sketchTest } from './shortcuts.ts'
import { expectText, foldedPhrase, phrase } from './value-types.ts'

/** `contains` and `mentions`, over the texts that a person would read. */
export function textFields<E extends object>(texts: (effect: E) => string[], gap: Gap<NoInfer<E>>) {
  const fold = (effect: E) => texts(effect).filter(Boolean).map(foldText)
  const sketch = remembered((effect: E) => sketchOf(fold(effect)))
  const amounts = remembered((effect: E) => texts(effect).flatMap(statedAmounts))
  const containing = field<E, string>(phrase, remembered(fold), {
    lead: 'containing',
    list: 'each of these',
    found: (shown) => (shown.length > 0 ? `the message reads ${listed(shown, 'and', 3)}` : 'the message has no text'),
    gap,
  })
  /** The sketch spares a search both the reading of most texts and a folded copy of them. */
  const contains: Field<E> = (expected, name) =>
    containing(expected, name).map((clause) => {
      if (typeof expected !== 'string') return clause
      const mayHave = sketchTest(foldedPhrase(expected))
      return {
        ...clause,
        ask: (effect) => (mayHave(sketch(effect)) ? clause.ask(effect) : inGap({ gap: gap(effect) })),
      }
    })
  return {
    contains,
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
  const lowered = remembered((effect: E) => foldText(texts(effect).join(' ')).toLowerCase())
  const type = {
    ...phrase,
    caseless: true,
    equalTo: (expected: unknown) => phrase.equalTo(expectText(expected).toLowerCase()),
  }
  return field(type, lowered, { lead: 'with the words', list: 'each of these', gap })
}
