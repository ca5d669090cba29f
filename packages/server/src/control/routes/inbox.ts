import { masked, strict } from '@sinkbox/core'
import { assertionFor } from '@sinkbox/judge'
import * as z from 'zod'
import type { Context } from '../../context.ts'
import { Problem } from '../../problem.ts'
import { scrubber } from '../../replay/scrubber.ts'
import { isInInbox, label } from '../../sandbox/labels.ts'
import { namesIn } from '../../verdicts/vocabulary.ts'
import { type Endpoint, endpoint, findEffect, findSandbox } from '../endpoint.ts'

/** What a person does with an effect in the live view. */
export function inboxEndpoints(context: Context): Endpoint[] {
  return [
    endpoint({
      method: 'POST',
      path: '/api/sandboxes/:id/labels',
      summary: 'Mark messages as seen or deleted, or undo that. They stay in the log, and count in every verdict.',
      input: strict({ effects: z.array(z.string()), seen: z.boolean().optional(), deleted: z.boolean().optional() }),
      status: 204,
      handle({ params, input: { effects: ids, ...labels } }) {
        const sandbox = findSandbox(context, params.id)
        const wanted = new Set(ids)
        const messages = sandbox.effects.filter((effect) => wanted.has(effect.id) && isInInbox(effect))
        return label(sandbox, messages, () => labels)
      },
    }),
    endpoint({
      method: 'POST',
      path: '/api/effects/:effectId/checks/:name',
      summary: 'Run a check on a mail: "links" or "html".',
      output: z.looseObject({}),
      async handle({ params }) {
        const effect = await findEffect(context, params.effectId)
        return context.checks.run(findSandbox(context, effect.sandbox), effect, params.name ?? '')
      },
    }),
    endpoint({
      method: 'GET',
      path: '/api/effects/:effectId/head',
      summary: 'Read the method, path, query and headers of an HTTP request as they were sent, less its credentials.',
      output: z.looseObject({ method: z.string(), path: z.string(), query: z.string() }),
      async handle({ params }) {
        const { id, sandbox, seq, sentWith } = await findEffect(context, params.effectId)
        const { request } = (await context.journal.content(sandbox, sentWith ?? seq)) ?? {}
        if (!request || !('head' in request)) throw new Problem(404, `No HTTP request is kept for effect ${id}.`)
        return masked(request.head, context.keyHeaders)
      },
    }),
    endpoint({
      method: 'GET',
      path: '/api/effects/:effectId/assertion',
      summary: 'Make an assertion that holds for this effect now, and would in an equal run.',
      output: z.looseObject({ match: z.looseObject({}), count: z.unknown(), since: z.literal('start').optional() }),
      async handle({ params }) {
        const effect = await findEffect(context, params.effectId)
        const sandbox = findSandbox(context, effect.sandbox)
        using _look = await context.backlog.look(sandbox.id)
        const since = effect.seq <= sandbox.window.startSeq ? 'start' : undefined
        const among = sandbox.after(since ? 0 : sandbox.window.startSeq)
        const { blank } = scrubber(sandbox)
        return { ...assertionFor(effect, among, { blank, vocabulary: namesIn(context, sandbox) }), since }
      },
    }),
  ]
}
