import { type Anchor, InputError, listed, printable, quote, stringifyJson, surely } from '@sinkbox/core'
import { compileMatcher, mention } from '@sinkbox/judge'
import type { EmailEffect, LinkClauses, SmsEffect, WebhookEffect } from '@sinkbox/kinds'
import { callerOf, pointedAt, SinkboxAssertionError, SinkboxError } from '../errors.ts'
import { plainMatcher } from './plain.ts'

type Message = EmailEffect | SmsEffect | WebhookEffect

/** The one-time code of a mail, a text message or a chat message. It throws if there is none, or several. */
export function codeOf(message: Message): string {
  const { codes = [] } = message
  if (codes.length === 1) return codes[0] as string
  const text = message.kind === 'sms' ? message.body : message.visibleText || message.text || ''
  const numbers = [...new Set(`${'subject' in message ? message.subject : ''} ${text}`.match(/\d[\d -]{2,20}\d/g))]
  const instead =
    codes.length > 0
      ? `: ${listed(codes)}. "codes" has them all, likeliest first.`
      : `. It reads ${quote(text.trim(), 200)}.${numbers.length > 0 ? ` These don't look like codes: ${listed(numbers)}.` : ''}`
  const error = new SinkboxAssertionError(`Expected 1 code in ${mention(message)}, found ${codes.length}${instead}`)
  throw pointedAt(callerOf(codeOf), error)
}

/**
 * The URL of a message's one link, or of the one whose text or URL has `which`. It throws if there is none, or several
 * that lead to different URLs.
 */
export function linkOf(message: Message, ...given: [which?: string | RegExp | LinkClauses]): string {
  const caller = callerOf(linkOf)
  const { anchors = [] } = message
  try {
    const fitting = given.length === 0 ? anchors : anchors.filter(testOf(message, given[0]))
    const urls = [...new Set(fitting.map(({ url }) => url))]
    if (urls.length === 1) return urls[0] as string
    const lines = new Set(
      (urls.length > 0 ? fitting : anchors).map(({ text, url }) => `  ${quote(text)} → ${quote(url, 200)}`),
    )
    const asked =
      given.length === 0
        ? ''
        : ` for ${printable(given[0] instanceof RegExp ? String(given[0]) : stringifyJson(plainMatcher(given[0])))}`
    const heading = urls.length > 0 ? 'These fit:' : lines.size > 0 ? 'Its links are:' : 'It has no links.'
    throw new SinkboxAssertionError(
      [
        `Expected 1 link${asked} in ${mention(message)}, found ${urls.length}. ${heading}`,
        ...[...lines].slice(0, 30),
      ].join('\n'),
    )
  } catch (error) {
    throw pointedAt(caller, error instanceof InputError ? new SinkboxError(error.message) : error)
  }
}

function testOf(message: Message, which: unknown): (anchor: Anchor) => boolean {
  const plain = plainMatcher(typeof which === 'string' ? { contains: which } : which, 'link') as object
  const alternatives = 'contains' in plain || 'matches' in plain ? [{ text: plain }, { url: plain }] : [plain]
  const matchers = alternatives.map((link) =>
    compileMatcher({ kind: message.kind, action: 'any', outcome: 'any', link }),
  )
  return (anchor) => matchers.some(({ ask }) => surely(ask({ ...message, anchors: [anchor] })))
}
