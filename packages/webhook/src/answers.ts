import { validateHeaderName, validateHeaderValue } from 'node:http'
import { InputError, quote, strict, stringifyJson, surely } from '@sinkbox/core'
import { compileMatcher } from '@sinkbox/judge'
import type { WebhookEffect } from '@sinkbox/kinds'
import type { Command, Draft, HttpReply, Transaction } from '@sinkbox/sink-kit'
import * as z from 'zod'

interface Rule {
  id: string
  match: unknown
  reply: HttpReply
  times?: number
}

const rulesOf = (transaction: Transaction) => transaction.table<Rule>('webhook.answers')

/** The reply of the newest rule that matches. */
export function answerFor(transaction: Transaction, draft: Draft<WebhookEffect>): HttpReply | undefined {
  const rules = rulesOf(transaction)
  // It is matched before it is logged, and no clause reads where in the log it stands.
  const at = new Date(transaction.now).toISOString()
  const effect: WebhookEffect = { id: '', sandbox: '', seq: 0, at, warnings: [], ...draft, outcome: 'accepted' }
  const rule = rules.all().findLast(({ match }) => surely(compileMatcher(match).ask(effect)))
  if (rule?.times === 1) rules.delete(rule.id)
  else if (rule?.times) rules.set(rule.id, { ...rule, times: rule.times - 1 })
  return rule?.reply
}

const answerSchema = strict({
  match: z.looseObject({}).optional().describe('A webhook matcher. Without one, the answer is for every request.'),
  status: z.int().min(200).max(599).default(200),
  headers: z.record(z.string(), z.union([z.string(), z.array(z.string())], 'Expected text.')).default({}),
  body: z.unknown().optional().describe('Text is sent as it is, and anything else as JSON.'),
  times: z.int().min(1).optional(),
})

export const answerCommand: Command<typeof answerSchema> = {
  method: 'POST',
  path: '/webhook/answers',
  summary: 'Set what the webhook recorder answers. The newest rule that matches wins.',
  body: answerSchema,
  run(transaction, { match: given, status, headers: named, body, times }) {
    const match = { kind: 'webhook', ...given }
    if (match.kind !== 'webhook') throw new InputError('match.kind: Only webhooks take a scripted answer.')
    compileMatcher(match)

    const contentType = typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/json'
    const headers = {
      ...(body !== undefined && { 'content-type': contentType }),
      ...Object.fromEntries(Object.entries(named).map(checkedHeader)),
    }
    const reply = { status, headers, body: body === undefined || typeof body === 'string' ? body : stringifyJson(body) }
    const id = transaction.random('webhook.answers', 12)
    rulesOf(transaction).set(id, { id, match, reply, times })
  },
}

function checkedHeader([name, value]: [string, string | string[]]): [string, string | string[]] {
  if (/^(?:content-length|transfer-encoding)$/i.test(name))
    throw new InputError(`headers: Sinkbox sets ${name} itself.`)
  try {
    validateHeaderName(name)
    for (const line of [value].flat()) validateHeaderValue(name, line)
  } catch {
    throw new InputError(`headers: ${quote(name)} or its value has a character that HTTP forbids.`)
  }
  return [name.toLowerCase(), value]
}
