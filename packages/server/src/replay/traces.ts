import {
  CLAIMED_NUMBER,
  callbacksLast,
  canonicalJson,
  DAY,
  type Effect,
  foldText,
  MINUTE,
  outcomeOf,
  printable,
  specOf,
  stringifyJson,
  type Trace,
} from '@sinkbox/core'
import { isSandboxKey } from '../keys.ts'
import type { Sandbox } from '../sandbox.ts'
import { worldsOf } from '../worlds.ts'

const UUID = /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi
const TIME =
  /\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d (?:GMT|[+-]\d{4})/g
const CLAIMED_NUMBERS = new RegExp(CLAIMED_NUMBER, 'g')
const LOCAL_PORT = /(?<=\b(?:localhost|127\.0\.0\.1)|\[::1\]):\d+/g

/** Replaces what differs from run to run. Ids become `<1>`, `<2>`… by first appearance, so that sameness still shows. */
function scrubber(sandbox: Sandbox) {
  const generated = sandbox.read((transaction) => transaction.generated())
  const aliases = new Map<string, Map<string, number>>()
  function alias(series: string, value: string): string {
    const known = aliases.get(series) ?? new Map<string, number>()
    aliases.set(series, known.set(value, known.get(value) ?? known.size + 1))
    return `<${known.get(value)}>`
  }
  // What the world holds is the same in every run, and so is a date far from now. To hide those would hide real differences.
  const world = stringifyJson(sandbox.read((transaction) => worldsOf(transaction)))
  const fixedUuids = new Set(world.match(UUID))
  const isNearNow = (time: string) =>
    !world.includes(time) && Math.abs(Date.parse(time) - sandbox.now) < 40 * DAY + Math.abs(sandbox.now - Date.now())
  const isKey = (hex: string) => isSandboxKey(hex) || isSandboxKey([...hex].reverse().join(''))

  function word(text: string): string {
    // Twilio's ids have two letters before their random part.
    const start = [0, 2].find((each) => generated.has(text.slice(each)))
    return start === undefined ? text : text.slice(0, start) + alias(generated.get(text.slice(start)) ?? '', text)
  }
  const scrub = (text: string) =>
    text
      .replace(/[0-9a-f]{32}/g, (hex) => (isKey(hex) ? '<key>' : hex))
      .replace(/(?<=k_(?:test|live)_)\*{4,}\w{4}/g, '****')
      .replace(UUID, (uuid) => (fixedUuids.has(uuid) ? uuid : `uuid${alias('uuid', uuid)}`))
      .replace(TIME, (time) => (isNearNow(time) ? '<time>' : time))
      .replace(CLAIMED_NUMBERS, '<number $3>')
      .replace(LOCAL_PORT, ':<port>')
      .replace(/[A-Za-z0-9]{4,}/g, word)
  return { scrub, alias }
}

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
    const details = texts
      .filter(([, text]) => !['', 'null', '[]', '{}'].includes(text))
      .map(([name, text]) => [name, scrub(text)])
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
      ...(sectionOf(effect) !== (previous && sectionOf(previous)) ? [`── ${sectionOf(effect)} ──`] : []),
      `#${position + 1} ${kind} ${summary}   ${outcome}`,
      ...Object.entries(details).map(([name, text]) => `     ${name}: ${text}`),
    ]
  })
  const missing = sandbox.lost + sandbox.log.dropped
  return [...lines, ...(missing > 0 ? [`(${missing} more were lost or dropped)`] : [])]
    .map((line) => `${printable(line)}\n`)
    .join('')
}
