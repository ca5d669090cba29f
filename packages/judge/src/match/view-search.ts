// The live view's search. It has the syntax of any search, but reads it as a person who looks for something means it.
import {
  escapeRegExp,
  InputError,
  matcherOfTerms,
  parseSearch,
  surely,
  type Term,
  termsIn,
  unknownName,
} from '@sinkbox/core'
import { type Effect, KIND_NAMES } from '@sinkbox/kinds'
import type { Vocabulary } from './clauses.ts'
import { compileMatcher } from './compile.ts'

type Test = (effect: Effect) => boolean

/** People type a part of these, in any letter case. */
const TYPED_IN_PART = /^(?:to|from|cc|bcc|replyTo|subject|text|html|body|path|links|error)$/
const WHOLE_ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@.]+$/

const isUrl = ({ key = '', value }: Term) => /^https?$/i.test(key) && value.startsWith('//')

/** It finds attempts of every outcome and action, unless it names one. */
export function compileViewSearch(search: string, vocabulary: Vocabulary): Test {
  function testOf(clauses: object): Test {
    const { ask } = compileMatcher({ outcome: 'any', action: 'any', ...clauses }, { at: 'search', vocabulary })
    return (effect) => surely(ask(effect))
  }

  /** The same for a way of reading a term that this server, or this value, may rule out. */
  function testsOf(clauses: object): Test[] {
    try {
      return [testOf(clauses)]
    } catch (error) {
      if (error instanceof InputError) return []
      throw error
    }
  }

  /** An effect is found if it passes any of these. */
  function readingsOf(term: Term): Test[] {
    const { key = '', sign, value } = term
    if (isUrl(term)) {
      const url = `${key}:${value}`
      const isCalled: Test = (effect) => 'url' in effect && Boolean(effect.url?.includes(url))
      return [testOf({ words: url }), ...testsOf({ links: { contains: url } }), isCalled]
    }
    if (key === 'kind') {
      const stray = value.split(',').find((kind) => !(KIND_NAMES as string[]).includes(kind))
      if (stray !== undefined) throw new InputError(unknownName('kind', stray, KIND_NAMES))
      // To leave out a kind that this server lacks is no mistake.
      if (term.negated) return [(effect) => value.split(',').includes(effect.kind)]
    }
    if (sign || !TYPED_IN_PART.test(key) || (WHOLE_ADDRESS.test(value) && testsOf({ [key]: value }).length > 0))
      return [testOf(matcherOfTerms([{ ...term, negated: false }]))]
    const inPart = testOf({ [key]: { matches: escapeRegExp(value), flags: 'i' } })
    return [inPart, ...testsOf({ [key]: value }), ...testsOf({ [key]: { contains: value } })]
  }

  try {
    const text = search.trim()
    if (text.startsWith('{')) return testOf(parseSearch(text))
    const terms = termsIn(text).map((term) => ({ negated: term.negated, readings: readingsOf(term) }))
    return (effect) => terms.every(({ negated, readings }) => readings.some((test) => test(effect)) !== negated)
  } catch (error) {
    throw error instanceof InputError ? new InputError(inSearchSyntax(error.message)) : error
  }
}

/** The compiler's hints are written for the SDK. */
function inSearchSyntax(message: string): string {
  return message
    .replace(/^search[.:] ?/, '')
    .replace(/\{ contains: … \}/g, '~ after the colon')
    .replace(/\{ oneOf: \[[^\]]*\] \}/g, 'commas between the values')
    .replace(/\b(\w+): "([\w-]+)"/g, '$1:$2')
}
