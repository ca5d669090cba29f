import { unlessItHas, unreadIn } from '../effect/unread.ts'
import type { SmsEffect } from '../effects.ts'
import { stringsIn, tryParseJson } from '../json.ts'
import { ALL, field, type Gap, untypedJsonField } from '../match/fields.ts'
import { textFields } from '../match/text-fields.ts'
import type { SmsClauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { foldText, quote } from '../text.ts'
import { MINUTE } from '../time.ts'
import { commonFields, joined, recipient, resultField, unreadText } from './common.ts'
import type { KindSpec } from './kind.ts'
import { linkAndCodeFields } from './links.ts'

const unreadBody = unreadIn('body')

const unrendered: Gap<SmsEffect> = ({ contentSid }) => {
  if (!contentSid) return undefined
  return {
    reason: `Twilio would make it from the template ${quote(contentSid)}, which Sinkbox doesn't have.`,
    remedy: 'Match params.ContentVariables, or add contentSid: { exists: false }.',
  }
}

/** Verify words its text only once it has taken the request. */
const unworded = unlessItHas((effect: SmsEffect) => effect.body || effect.mediaUrls[0])
const wordingGap: Gap<SmsEffect> = (effect) => unreadText(effect) ?? unrendered(effect) ?? unworded(effect)

/** A template takes the place of a body that comes with it. */
const bodyOf = (effect: SmsEffect) => (effect.contentSid ? '' : effect.body)
const textsOf = (effect: SmsEffect) => [bodyOf(effect)]

const summary = (effect: SmsEffect) =>
  joined(effect.action !== 'send' && effect.action, effect.to || effect.target || '(no recipient)')

export const sms: KindSpec<SmsEffect, keyof SmsClauses> = {
  noun: 'text message',
  fields: {
    to: field(types.phone, (effect) => effect.to, {
      lead: 'to',
      gap: (effect) => (effect.to ? undefined : unreadBody(effect)),
    }),
    from: field(types.sender, (effect) => effect.from, {
      lead: 'from',
      gap: (effect) => (effect.from ? undefined : unreadBody(effect)),
    }),
    body: field({ ...types.prose, lookalikes: { slashes: true } }, bodyOf, { gap: wordingGap }),
    ...textFields(textsOf, wordingGap),
    channel: field(types.identifier, (effect) => effect.channel, { gap: unreadBody }),
    mediaUrls: field(types.identifier, (effect) => effect.mediaUrls, {
      ...ALL,
      gap: unreadBody,
      names: { group: 'attachments', valueAt: (effect, position) => effect.mediaUrls[position] },
    }),
    segments: field({ ...types.fieldValue, show: String }, (effect) => String(effect.segments), { gap: wordingGap }),
    ...linkAndCodeFields(textsOf, wordingGap),
    contentSid: field(types.identifier, (effect) => effect.contentSid, { gap: unreadBody }),
    target: resultField((effect) => effect.target),
    params: untypedJsonField((effect) => effect.params, unreadText),
    ...commonFields((effect: SmsEffect) => [summary(effect), effect.target, ...stringsIn(effect.params), effect.body], {
      textGap: wordingGap,
    }),
  },
  choices: { action: ['send', 'schedule', 'cancel', 'redact', 'delete'], channel: ['sms', 'mms', 'whatsapp'] },
  mainActions: ['send', 'schedule'],
  summary,
  title: (effect) => quote(effect.body, 60),

  subjects: (effect) => [recipient(effect.to.replace(/^whatsapp:/, ''))],
  act(effect) {
    const { action, mediaUrls, contentSid, params, target } = effect
    if (action !== 'send' && action !== 'schedule') return { does: action, target }
    const variables = params?.ContentVariables
    return {
      does: 'send',
      body: foldText(bodyOf(effect)).trim(),
      mediaUrls,
      contentSid,
      variables: tryParseJson(String(variables)) ?? variables,
    }
  },
  actGap: unreadText,
  volatile: ['response', 'path', 'encoding', 'segments', 'links', 'anchors', 'codes'],
  steadyParts: ({ params, at }) => ({
    'minutes ahead': Math.round((Date.parse(String(params?.SendAt)) - Date.parse(at)) / MINUTE),
  }),
  scheduling({ action, target: id, method }) {
    if (id === undefined) return undefined
    if (action === 'schedule') return { id, stage: 'scheduled' }
    if (action === 'cancel') return { id, stage: 'cancelled' }
    return action === 'send' && method === undefined ? { id, stage: 'carried out' } : undefined
  },
  groups: {
    attachments: {
      of: (effect) => effect.mediaUrls,
      gap: unreadBody,
      describe: (extras) => `carries ${extras}`,
      clauseFor: ({ mediaUrls }) => ({ mediaUrls }),
    },
  },
}
