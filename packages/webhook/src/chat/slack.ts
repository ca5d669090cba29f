import { type HttpReply, isPlainObject, retryHeader, statusOfRefusal } from '@sinkbox/core'
import { type ChatService, payloadOf, shownTexts, withoutEmphasis } from './chat.ts'

const SHOWN = ['pretext', 'author_name', 'title', 'text', 'fields', 'blocks', 'elements', 'rows', 'accessory', 'label']
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' }

const plainReply = (status: number, body: string): HttpReply => ({
  status,
  headers: { 'content-type': 'text/html' },
  body,
})

/** A run of rich text: words, a link, or a mention. */
function runOf(run: Record<string, unknown> | null): unknown {
  const mentioned = run?.range ?? run?.user_id ?? run?.usergroup_id
  return run?.text ?? run?.url ?? (mentioned ? `@${mentioned}` : ' ')
}

/** Undoes the markup, and rewrites what `shownTexts` would misread: rich text's runs are one line, and a field's `value` is shown. */
function flattened(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(flattened)
  if (!isPlainObject(node)) return typeof node === 'string' ? asRead(node) : node
  if (node.type === 'plain_text') return node.text
  if (/^rich_text_(?:section|quote|preformatted)$/.test(String(node.type)) && Array.isArray(node.elements))
    return node.elements.map(runOf).join('')
  if (node.type === undefined && 'value' in node && !('text' in node)) return flattened([node.title, node.value])
  const entries = Object.entries(node).map(([key, member]) => [key, flattened(member)])
  return { ...Object.fromEntries(entries), ...(node.footer ? { label: flattened(node.footer) } : {}) }
}

function asRead(text: string): string {
  const unlinked = text.replace(
    /<([a-z]+:[^<>|\s]+|[@#!][^<>|]+)(?:\|([^<>]*))?>/g,
    (_all, target, label) => label ?? target.replace(/^!/, '@'),
  )
  return withoutEmphasis(unlinked).replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
}

function isBlock(block: { type?: unknown; text?: { text?: unknown }; fields?: unknown } | null): boolean {
  if (block?.type !== 'section' || (block.fields && !block.text)) return typeof block?.type === 'string'
  const { text } = block.text ?? {}
  return typeof text === 'string' && text !== '' && [...text].length <= 3000
}

function faultIn(payload: Record<string, unknown> | undefined): string | undefined {
  if (!payload) return 'invalid_payload'
  const { text, blocks = [], attachments = [] } = payload
  if (!Array.isArray(blocks) || blocks.length > 50 || !blocks.every(isBlock)) return 'invalid_blocks'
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
      visibleText: texts.join('\n'),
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
