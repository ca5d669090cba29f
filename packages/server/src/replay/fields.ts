// What `plan.baseline` and `sinkbox diff` compare.
import { createHash } from 'node:crypto'
import { canonicalJson, DAY, foldText, HOUR } from '@sinkbox/core'
import { particularsOf, type Trace } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { Context } from '../context.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { scrubber } from './scrubber.ts'
import { isBlank, tracesIn } from './traces.ts'

/** A text file stands for itself, once its ids and times are scrubbed. Any other goes by the digest of its bytes. */
async function filesOf({ journal }: Context, effect: Effect) {
  if (!('attachments' in effect) || effect.attachments.length === 0) return {}
  const content = await journal.content(effect.sandbox, effect.seq)
  const digestAt = (position: number) =>
    createHash('sha256')
      .update(content?.attachments?.[position] ?? '')
      .digest('hex')
  const attachments = effect.attachments.map(({ size, contentId: _random, ...file }, position) =>
    file.text === undefined || file.unread ? { ...file, size, sha256: digestAt(position).slice(0, 24) } : file,
  )
  return { attachments }
}

/** A time as its distance from the effect. One on the hour was picked from a calendar, so its distance is in days. */
function distanceOf(text: string, { at }: Effect): string {
  const time = Date.parse(text)
  const now = Date.parse(at)
  if (time % HOUR === 0) return `<in ${Math.floor(time / DAY) - Math.floor(now / DAY)} days>`
  return `<in ${Math.round((time - now) / HOUR)} hours>`
}

/** The traces of a log, each with every field of its effect but the volatile ones. */
export async function comparableTracesIn(
  context: Context,
  sandbox: Sandbox,
  safe = (effect: Effect) => effect,
): Promise<Map<Effect, Trace>> {
  const traces = tracesIn(sandbox, safe)
  const { scrub, alias } = scrubber(sandbox)
  for (const [original, trace] of traces) {
    const effect = safe(original)
    const { idempotencyKey, ...particulars } = particularsOf({
      ...effect,
      ...(await filesOf(context, effect)),
    } as Effect)
    const texts = Object.entries(particulars)
      .map(
        ([name, value]) => [name, typeof value === 'string' ? foldText(value).trim() : canonicalJson(value)] as const,
      )
      .filter(([, text]) => !isBlank(text))
    trace.fields = Object.fromEntries(
      texts.map(([name, text]) => [name, scrub(text, (time) => distanceOf(time, effect))]),
    )
    if (idempotencyKey !== undefined) trace.fields.idempotencyKey = alias('key', String(effect.idempotencyKey))
  }
  return traces
}
