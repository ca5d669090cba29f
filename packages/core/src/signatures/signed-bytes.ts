import type { WebhookEffect } from '../effects.ts'

/** Holds the body of a webhook whose `text` is not its very bytes. A copy of the effect keeps it, and JSON leaves it out. */
export const SENT_BYTES = Symbol('sent bytes')

export function isTextVerbatim({ text, size, headers }: Pick<WebhookEffect, 'text' | 'size' | 'headers'>): boolean {
  const transcoded = 'content-encoding' in headers || /charset=(?!"?utf-?8)/i.test(String(headers['content-type']))
  return text !== undefined && !transcoded && !text.includes('\ufffd') && new TextEncoder().encode(text).length === size
}

export function sentBytesOf(effect: WebhookEffect & { [SENT_BYTES]?: Uint8Array }): Uint8Array {
  return effect[SENT_BYTES] ?? new TextEncoder().encode(effect.text)
}
