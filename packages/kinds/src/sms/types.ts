import type { Anchor, ApiEffect, BaseEffect, Condition, JsonCondition, TextCondition } from '@sinkbox/core'
import type { CommonClauses, LinkAndCodeClauses, TextClauses } from '../shared/clause-types.ts'

/** A text, picture or WhatsApp message. One that the clock or a TwiML answer sent has no request of its own. */
export interface SmsEffect extends BaseEffect, Partial<Omit<ApiEffect, keyof BaseEffect>> {
  kind: 'sms'
  /** In E.164, after `whatsapp:` where that applies. */
  to: string
  /** Absent when the provider picks the sender. */
  from?: string
  body: string
  channel: 'sms' | 'mms' | 'whatsapp'
  mediaUrls: string[]
  encoding: 'GSM-7' | 'UCS-2'
  segments: number
  codes: string[]
  links?: string[]
  anchors?: Anchor[]
  messagingService?: string
  /** The template, for a message that was sent by one. */
  contentSid?: string
}

export interface SmsClauses extends CommonClauses, TextClauses, LinkAndCodeClauses {
  /** This phone number, with any punctuation. */
  to?: TextCondition
  from?: TextCondition
  body?: TextCondition
  channel?: Condition<'sms' | 'mms' | 'whatsapp'>
  mediaUrls?: TextCondition | string[]
  segments?: Condition<number>
  params?: JsonCondition
  /** The template's SID. */
  contentSid?: TextCondition
  /** The message's SID. */
  target?: TextCondition
}

export interface SmsRow {
  id: string
  /** When it was made, in ISO 8601. */
  at: string
  direction: string
  status: string
  from?: string
  to: string
  body: string
  /** Absent when it has none. */
  mediaUrls?: string[]
  errorCode?: number
}
