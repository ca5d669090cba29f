import {
  callbacksLast,
  canonicalJson,
  type Effect,
  foldText,
  MINUTE,
  outcomeOf,
  printable,
  specOf,
  type Trace,
} from '@sinkbox/core'
import type { Sandbox } from '../sandbox.ts'
import { scrubber } from './scrubber.ts'

export const isBlank = (text: string) => ['', 'null', '[]', '{}'].includes(text)

/** What a transcript shows. Users' snapshots and older exports hold it, so it must not change. */
function detailsOf(effect: Effect): Record<string, unknown> {
  const files =
    'attachments' in effect ? effect.attachments.map(({ filename, size }) => `${filename} (${size} bytes)`) : []
  if (effect.kind === 'email') {
    const { from, to, cc, bcc, replyTo, subject, text, visibleText, links, template, scheduledAt } = effect
    const content = { subject, text, html: visibleText, links, files, template, scheduledAt }
    return { from, to: to.length > 3 ? to : [], cc, bcc, replyTo, ...content }
  }
  if (effect.kind === 'sms') {
    const { from, body, mediaUrls, contentSid, params, at } = effect
    const minutes = Math.round((Date.parse(String(params?.SendAt)) - Date.parse(at)) / MINUTE)
    return { from, body, media: mediaUrls, template: contentSid && params, 'minutes ahead': minutes }
  }
  if (effect.kind === 'record')
    return { method: effect.action === 'update' ? effect.method : undefined, params: effect.params }
  if (effect.kind === 'callback') return { url: effect.url }
  if (effect.kind === 'egress' || effect.kind === 'mark' || effect.kind === 'approval') return {}
  if (effect.kind !== 'webhook')
    return {
      actor: effect.actor === 'secret key' ? undefined : effect.actor,
      params: effect.params,
      query: effect.kind === 'read' && effect.provider === 'records' ? effect.query : undefined,
    }
  const { query, json, form, text, size } = effect
  // Sinkbox's own address has a port, and differs between runs. A mapped host is where the call was meant to go.
  const host = /^[^:]+\.[^:]+$/.exec(String(effect.headers.host))?.[0]
  return {
    host,
    path: effect.visibleText === undefined ? undefined : effect.path,
    query,
    body: json ?? form ?? text ?? `${size} bytes`,
    files,
  }
}

/** The log with no ports, credentials, times, generated ids, Message-IDs or MIME boundaries. */
export function tracesIn(sandbox: Sandbox, safe = (effect: Effect) => effect): Map<Effect, Trace> {
  const effects = callbacksLast(sandbox.effects)
  const places = new Map(effects.map(({ seq }, position) => [seq, position + 1]))
  const { scrub, alias } = scrubber(sandbox)
  function traceOf(effect: Effect): Trace {
    const summary = scrub(specOf(effect.kind).summary(effect))
    const { idempotencyKey } = effect
    const texts = Object.entries(detailsOf(effect)).map(([name, value]) => {
      return [name, typeof value === 'string' ? foldText(value).trim() : canonicalJson(value)] as const
    })
    const details = texts.filter(([, text]) => !isBlank(text)).map(([name, text]) => [name, scrub(text)])
    const key = idempotencyKey === undefined ? {} : { key: alias('key', idempotencyKey) }
    return {
      kind: effect.kind,
      action: effect.action,
      summary,
      outcome: scrub(outcomeOf({ ...effect, replayOf: places.get(effect.replayOf ?? 0) })),
      details: { ...Object.fromEntries(details), ...key },
    }
  }
  return new Map(effects.map((effect) => [effect, traceOf(safe(effect))]))
}

export function transcriptOf(sandbox: Sandbox): string {
  const sectionOf = ({ kind, step }: Effect) => (kind === 'callback' ? 'callbacks' : step)
  const lines = [...tracesIn(sandbox)].flatMap(([effect, { kind, summary, outcome, details }], position, all) => {
    const [previous] = all[position - 1] ?? []
    return [
      ...(sectionOf(effect) !== (previous && sectionOf(previous))
        ? [`── ${sectionOf(effect) ?? 'outside any step'} ──`]
        : []),
      `#${position + 1} ${kind} ${summary}   ${outcome}`,
      ...Object.entries(details).map(([name, text]) => `     ${name}: ${text}`),
    ]
  })
  const missing = sandbox.lost + sandbox.log.dropped
  return [...lines, ...(missing > 0 ? [`(${missing} more were lost or dropped)`] : [])]
    .map((line) => `${printable(line)}\n`)
    .join('')
}
