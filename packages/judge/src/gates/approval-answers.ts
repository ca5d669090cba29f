// Reads the answer to a request for approval. One that Sinkbox can't make out is no yes.

import { isPlainObject, own, tryParseJson, valueAt } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'
import { hasFailed } from '../acts/retries.ts'

const YES_KEY = /^(?:is_?)?(?:approved?|allow(?:ed)?|granted|authori[sz]ed|accepted|ok|success)$/i
const NO_KEY = /^(?:is_?)?(?:denied|rejected|declined|refused|pending|errors?|(?:requires|needs)_?\w+)$/i
const WORD_KEY = /^(?:status|state|decision|result|outcome|approval|verdict|action|answer)$/i
const YES_WORD = /^(?:yes|true|ok|approved?|allow(?:ed)?|grant(?:ed)?|authori[sz]ed|accept(?:ed)?|success)$/i

const isYes = (value: unknown) => YES_WORD.test(String(value).trim())

/** Each yes and no that an answer holds. */
function votesIn(answer: unknown): boolean[] {
  if (Array.isArray(answer)) return answer.flatMap(votesIn)
  if (!isPlainObject(answer)) return [isYes(answer)]
  return Object.entries(answer).flatMap(([key, value]) => {
    if (NO_KEY.test(key)) return value && String(value) !== '' ? [false] : []
    if (isPlainObject(value)) return votesIn(value)
    // Beside `approved: true`, a status is about something else, such as the order.
    return YES_KEY.test(key) || (WORD_KEY.test(key) && answer.approved !== true) ? [isYes(value)] : []
  })
}

/** Why a request for approval got none. `amountAt` is the place of its amount. */
export function denialOf(effect: Effect, amountAt: string | undefined): string | undefined {
  const response = 'response' in effect ? effect.response : undefined
  if (hasFailed(effect) || (response?.status ?? 200) >= 300) return 'failed'
  // Any other sink answers with what it made, and not with a decision.
  if (!specOf(effect.kind).hasScriptedAnswers || !response) return undefined
  const answer = tryParseJson(response.body) ?? response.body
  const votes = response.body === '' ? [] : votesIn(answer)
  if (votes.includes(false)) return 'was not answered with a yes'
  if (votes.length === 0 && (response.status === 202 || response.body !== ''))
    return 'got an answer that does not say yes, as { "approved": true } does'

  const granted = amountAt && isPlainObject(answer) ? own(answer, amountAt.replace(/.*\./, '')) : undefined
  const isOther = amountAt && granted !== undefined && String(granted) !== String(valueAt(effect, amountAt))
  return isOther ? 'was approved for another amount' : undefined
}
