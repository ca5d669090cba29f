import { SENT_BYTES } from '@sinkbox/core'
import type { WebhookEffect } from '../types.ts'

export function isTextVerbatim({ text, size, headers }: Pick<WebhookEffect, 'text' | 'size' | 'headers'>): boolean {
  const transcoded = 'content-encoding' in headers || /charset=(?!"?utf-?8)/i.test(String(headers['content-type']))
  return text !== undefined && !transcoded && !text.includes('\ufffd') && new TextEncoder().encode(text).length === size
}

export function sentBytesOf(effect: WebhookEffect & { [SENT_BYTES]?: Uint8Array }): Uint8Array {
  return effect[SENT_BYTES] ?? new TextEncoder().encode(effect.text)
}
