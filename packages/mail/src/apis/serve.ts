import { createHash } from 'node:crypto'
import {
  type Attempt,
  canonicalJson,
  DAY,
  type Draft,
  findRoute,
  genericCall,
  type HttpReply,
  type HttpRequest,
  header,
  type Limits,
  parseJson,
  pastLimit,
  type Refusal,
  retryHeader,
  statusOfRefusal,
  type Transaction,
} from '@sinkbox/core'
import { describe, type Letter, NO_LETTER, objectOf, recipientsOf } from './letter.ts'
import type { ApiRoute, MailApi, Posted, Provider, Rejection, Sending } from './mail-api.ts'
import { SES_MOUNT } from './providers.ts'

/** A request, and the provider that it is for. */
interface Call {
  name: string
  api: MailApi
  request: HttpRequest
  body: unknown
  unauthorized?: Rejection
}

/** The first answer to an idempotency key. */
interface Saved {
  at: number
  digest: string
  reply: HttpReply
  effects: { seq: number; id?: string }[]
}

const savedOf = (transaction: Transaction) => transaction.table<Saved>('mail.idempotency')
const responseOf = ({ status, body = '' }: HttpReply) => ({ status, body })

export async function apiAttempt(
  provider: Provider,
  request: HttpRequest,
  limits: Limits,
): Promise<Attempt<HttpReply>> {
  const { api } = await provider.load()
  const found = findRoute(api.routes, request.method, request.path.replace(SES_MOUNT, '').replace(/(?<=.)\/$/, ''))
  const unauthorized = provider.credentialOf(request) === undefined ? api.unauthorized(request) : undefined
  const call: Call = { name: provider.name, api, request, body: undefined, unauthorized }
  let excess: Refusal | undefined
  try {
    call.body = parseJson(new TextDecoder().decode(request.body), limits.maxDepth)
  } catch (error) {
    if (error instanceof RangeError) excess = pastLimit('The JSON', limits.maxDepth, 'levels')
  }
  function refuse(refusal: Refusal): HttpReply {
    const status = refusal.cause === 'closed' ? 401 : statusOfRefusal(refusal)
    const reply = api.errorReply({ status, code: refusal.code, message: refusal.message })
    return { ...reply, headers: { ...reply.headers, ...retryHeader(refusal) } }
  }
  const sending = found?.route.send?.(call.body, request, found.params)
  if (!sending) return { refuse, excess, apply: (transaction) => applyOther(call, transaction, found) }
  if (call.body === undefined && api.notJson) sending.rejection = api.notJson
  const attempt = await sendAttempt(call, sending, limits)
  return { ...attempt, refuse, excess: excess ?? attempt.excess }
}

function errorOf({ unauthorized }: Call, rejection: Rejection) {
  const code = rejection === unauthorized ? 'unauthorized' : rejection.code
  return { outcome: 'refused', error: { message: rejection.message, code: code?.toString() } } as const
}

/** Any call but a send. */
function applyOther(
  call: Call,
  transaction: Transaction,
  found: { route: ApiRoute; params: Record<string, string> } | undefined,
): HttpReply {
  const { method, path, query, headers, warnings, raw } = call.request
  const unknown = { status: 404, message: `Sinkbox stands in for sending mail, and not for ${method} ${path}.` }
  const answer = call.unauthorized ?? found?.route.read?.(transaction, found.params) ?? unknown
  const reply = 'message' in answer ? call.api.errorReply(answer) : answer
  const draft = {
    ...genericCall(method),
    ...{ provider: call.name, method, path, query, headers, warnings, params: objectOf(call.body) },
    ...('message' in answer && errorOf(call, answer)),
    result: { response: responseOf(reply) },
  }
  transaction.record(draft as Draft, { raw })
  return reply
}

/** A batch may repeat one large body a thousand times, so its mails count together. */
function excessOf(letters: Letter[], { maxMailBytes, maxRecipients }: Limits): Refusal | undefined {
  const sizes = letters.flatMap(({ subject, text, html, mime, files }) => [
    ...[subject, text, html, mime ?? ''].map(({ length }) => length),
    ...files.map(({ bytes }) => bytes.length),
  ])
  if (sizes.reduce((sum, size) => sum + size, 0) > maxMailBytes)
    return pastLimit('The mail of this request', maxMailBytes, 'bytes')
  const isWide = letters.some((letter) => recipientsOf(letter).length > maxRecipients)
  return isWide ? pastLimit('The mail', maxRecipients, 'recipients') : undefined
}

async function sendAttempt(call: Call, sending: Sending, limits: Limits): Promise<Omit<Attempt<HttpReply>, 'refuse'>> {
  const { name: provider, api, request } = call
  const { method, path, query, headers, raw } = request
  const excess = excessOf(sending.letters, limits)
  const letters = sending.letters.length === 0 ? [NO_LETTER] : sending.letters.slice(0, excess ? 1 : undefined)
  const mails = await Promise.all(letters.map((letter) => describe(letter, limits.maxDepth)))
  const idempotencyKey = api.idempotency && header(request, 'idempotency-key')
  const slot = `${provider} ${path} ${idempotencyKey}`
  const digest = idempotencyKey ? createHash('sha256').update(canonicalJson(call.body)).digest('hex') : ''

  function recall(transaction: Transaction): Saved | Rejection | undefined {
    if (idempotencyKey === undefined) return undefined
    if (!/^.{1,256}$/.test(idempotencyKey)) return api.idempotency?.badKey
    if (transaction.isInProgress(idempotencyKey)) return api.idempotency?.inProgress
    const saved = savedOf(transaction).get(slot)
    if (!saved || transaction.now >= saved.at + DAY) return undefined
    return saved.digest === digest ? saved : api.idempotency?.otherBody
  }

  function apply(transaction: Transaction): HttpReply {
    const earlier = call.unauthorized ?? recall(transaction)
    const saved = earlier && 'reply' in earlier ? earlier : undefined
    const rejection = saved ? undefined : ((earlier as Rejection | undefined) ?? sending.rejection)
    const posted: Posted[] = letters.map((letter, position) => ({
      ...letter,
      id: saved ? saved.effects[position]?.id : rejection || letter.rejection ? undefined : api.newId(transaction),
    }))
    const reply = saved?.reply ?? (rejection ? api.errorReply(rejection) : sending.reply(posted, transaction))
    const unsent = sending.testMode && { status: 200, code: 'test_mode', message: sending.testMode }

    const effects = mails.map(({ mail, attachments }, position) => {
      const { id, rejection: own } = posted[position] as Posted
      const refused = rejection ?? own ?? unsent
      const draft: Draft = {
        ...{ kind: 'email', provider, action: 'send', ...mail, idempotencyKey },
        warnings: [...request.warnings, ...mail.warnings],
        request: { method, path, query, headers },
        ...(refused
          ? errorOf(call, refused)
          : saved && { outcome: 'replayed', replayOf: saved.effects[position]?.seq }),
        result: { target: id, response: position === 0 ? responseOf(reply) : undefined },
      }
      return { id, seq: transaction.record(draft, { raw, attachments }).seq }
    })
    if (idempotencyKey && !saved && !rejection)
      savedOf(transaction).set(slot, { at: transaction.now, digest, reply, effects })
    return reply
  }

  const tooDeep = mails.some(({ tooDeep }) => tooDeep)
  return {
    apply,
    recipients: mails.flatMap(({ mail }) => mail.to),
    excess: excess ?? (tooDeep ? pastLimit('The MIME structure', limits.maxDepth, 'levels') : undefined),
  }
}
