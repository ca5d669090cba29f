import { type HttpReply, isPlainObject, retryHeader, statusOfRefusal } from '@sinkbox/core'
import { type ChatService, payloadOf, shownTexts, withoutEmphasis } from './chat.ts'

const SHOWN = ['pretext', 'author_name', 'title', 'text', 'fields', 'blocks', 'elements', 'rows', 'accessory', 'label']
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' }

const plainReply = (status: number, body: string): HttpReply => ({
  status,
  headers: { 'content-type': 'text/html' },
  body,
})

/** Rewrites what `shownTexts` would misread: a rich text's runs are one line, and a field's `value` is shown. */
function flattened(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(flattened)
  if (!isPlainObject(node)) return node
  if (/^rich_text_(?:section|quote|preformatted)$/.test(String(node.type)) && Array.isArray(node.elements))
    return node.elements.map((run) => run?.text ?? run?.url ?? ' ').join('')
  if (node.type === undefined && 'value' in node && !('text' in node)) return [node.title, node.value]
  const entries = Object.entries(node).map(([key, member]) => [key, flattened(member)])
  return { ...Object.fromEntries(entries), ...(node.footer ? { label: node.footer } : {}) }
}

function asRead(text: string): string {
  const unlinked = text.replace(
    /<([a-z]+:[^<>|\s]+|[@#!][^<>|]+)(?:\|([^<>]*))?>/g,
    (_all, target, label) => label ?? target,
  )
  return withoutEmphasis(unlinked).replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
}

function faultIn(payload: Record<string, unknown> | undefined): string | undefined {
  if (!payload) return 'invalid_payload'
  const { text, blocks = [], attachments = [] } = payload
  if (!Array.isArray(blocks) || blocks.length > 50 || !blocks.every((block) => typeof block?.type === 'string'))
    return 'invalid_blocks'
  if (!Array.isArray(attachments)) return 'invalid_attachments'
  return text || blocks.length + attachments.length > 0 ? undefined : 'no_text'
}

export const slack: ChatService = {
  name: 'slack',
  hosts: /^hooks\.slack\.com$/,
  paths: /^\/services\/T\w+\/B\w+\/[^/]+$/,
  read(body, { method }) {
    const payload = payloadOf(body, 'payload')
    const fault = faultIn(method === 'POST' ? payload : undefined)
    const texts = shownTexts(flattened([payload?.text, payload?.blocks, payload?.attachments]), SHOWN)
    return {
      visibleText: texts.map(asRead).join('\n'),
      error: fault ? { message: fault, code: fault } : undefined,
      reply: () => plainReply(fault ? 400 : 200, fault ?? 'ok'),
    }
  },
  refuse(refusal) {
    const reply = plainReply(
      statusOfRefusal(refusal),
      String(refusal.code ?? (refusal.cause === 'rate-limit' ? 'rate_limited' : refusal.message)),
    )
    return { ...reply, headers: { ...reply.headers, ...retryHeader(refusal) } }
  },
}
