// What several kinds share.
import { refusalDoubt, unlessItHas, unreadIn } from '../effect/unread.ts'
import type { ApiEffect, BaseEffect, Effect, HttpEffect } from '../effects.ts'
import { scalarsAsText, stringsIn } from '../json.ts'
import { possibly, surely, unknown } from '../match/answer.ts'
import { ALL, type Field, field, type Gap, namedValues, untypedJsonField } from '../match/fields.ts'
import { wordsField } from '../match/text-fields.ts'
import * as types from '../match/value-types.ts'
import { clip } from '../text.ts'
import type { Subject } from './kind.ts'

export const unreadText = unreadIn('text', 'body')

const recordedOutcome = field(types.identifier, (effect: BaseEffect) => effect.outcome)

/** What Sinkbox refused for its own reasons is `refused`, and may yet have been `accepted` by the real provider. */
const outcome: Field<BaseEffect> = (expected, name) =>
  recordedOutcome(expected, name).map((clause) => ({
    ...clause,
    lookup: undefined,
    ask(effect) {
      const answer = clause.ask(effect)
      const doubt = surely(answer) ? undefined : refusalDoubt(effect)
      return doubt && possibly(clause.ask({ ...effect, outcome: 'accepted' })) ? unknown(doubt) : answer
    },
  }))

function unreadReasons({ unread = {} }: BaseEffect): string[] {
  const { result: _result, ...ofTheRequest } = unread
  return Object.values(ofTheRequest)
}

/** The clauses that mean the same for every kind, so that they can rule out a call whose kind is unknown. */
export const UNIVERSAL_CLAUSES = ['outcome', 'provider', 'actor', 'refusedBy', 'unread', 'error']

/** `texts` is what a search for words goes through. */
export function commonFields<E extends Effect | HttpEffect>(
  texts: (effect: E) => (string | undefined)[],
  { textGap = unreadText, headersGap }: { textGap?: Gap<E>; headersGap?: Gap<E> } = {},
) {
  const searchable = (effect: E) => [(effect as Effect).kind, effect.error?.message, ...texts(effect)]
  return {
    headers: namedValues((effect: E) => effect.headers, { keyOf: (name) => name.toLowerCase(), gap: headersGap }),
    action: field(types.identifier, (effect: E) => effect.action),
    actor: field(types.identifier, (effect: E) => effect.actor, { lead: 'by' }),
    provider: field(types.identifier, (effect: E) => effect.provider),
    idempotencyKey: field(types.identifier, (effect: E) => effect.idempotencyKey),
    warnings: field(types.prose, (effect: E) => effect.warnings, ALL),
    words: wordsField(searchable, textGap),
    error: field(types.prose, (effect: E) => effect.error?.message),
    refusedBy: field(types.identifier, (effect: E) => effect.refusedBy),
    unread: field(types.prose, unreadReasons),
    outcome,
  }
}

export function httpFields<E extends HttpEffect>(texts: (effect: E) => (string | undefined)[]) {
  return {
    path: field(types.path, (effect: E) => effect.path, { lead: 'to' }),
    method: field(types.method, (effect: E) => effect.method),
    ...commonFields(texts),
  }
}

/** A field that only an attempt which goes through is sure to have. */
export function resultField<E extends BaseEffect>(
  read: (effect: E) => string | undefined,
  type = types.identifier,
): Field<E> {
  return field(type, read, { gap: unlessItHas(read) })
}

export function apiFields<E extends ApiEffect>(summary: (effect: E) => string) {
  return {
    target: resultField((effect: E) => effect.target),
    params: untypedJsonField((effect: E) => effect.params, unreadText),
    ...httpFields((effect: E) => [summary(effect), effect.target, ...stringsIn(effect.params)]),
  }
}

export const requestLine = (effect: HttpEffect) => `${effect.method} ${clip(effect.path, 60)}`
export const joined = (...words: (string | false | undefined)[]) => words.filter(Boolean).join(' ')

export function subject(id: string, ...names: (string | undefined)[]): Subject {
  return { id, names: names.filter((name) => name !== undefined) }
}

export const recipient = (id: string): Subject => ({ id, names: [id], isRecipient: true })

/** The meaning of a call that says no more than its path and its parameters do. */
export const plainCall = {
  subjects: (effect: ApiEffect) => [subject(effect.path, effect.target)],
  act: ({ action, query, params }: ApiEffect) => ({ action, query, params: scalarsAsText(params) }),
  volatile: ['response'],
} as const
