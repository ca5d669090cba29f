import type { Attempt, Draft, HttpHead, HttpReply, HttpRequest, Sink } from '@sinkbox/core'
import { header, jsonRefusal, type Limits, parseForm, pastLimit, toFields } from '@sinkbox/core'
import { answerCommand, answerFor } from './answers.ts'
import { readWebhookBody } from './body.ts'

const OWN_PATH = /^\/hooks\/([0-9a-f]{32}|default(?=\/|$))\/?/

const mountFor = (key: string) => `/hooks/${key}`

async function decode(request: HttpRequest, { maxDepth }: Limits): Promise<Attempt<HttpReply>> {
  const { method, headers, raw } = request
  const { files, warnings, tooDeep, ...body } = await readWebhookBody(request, maxDepth)
  const draft: Draft = {
    kind: 'webhook',
    provider: 'http',
    action: 'send',
    method,
    path: request.path.replace(OWN_PATH, '/'),
    query: toFields(parseForm(request.query)),
    headers,
    idempotencyKey: header(request, 'idempotency-key'),
    ...body,
    attachments: files.map(({ bytes, ...file }) => ({ ...file, size: bytes.length })),
    size: raw.length,
    warnings: [...request.warnings, ...warnings],
  }
  return {
    apply(transaction) {
      const reply = answerFor(transaction, draft)
      const response = { status: reply.status, body: reply.body ?? '' }
      transaction.record({ ...draft, result: { response } } as Draft, {
        raw,
        attachments: files.map(({ bytes }) => bytes),
      })
      return reply
    },
    refuse: jsonRefusal,
    excess: tooDeep ? pastLimit('The JSON', maxDepth, 'levels') : undefined,
  }
}

export const webhookSink: Sink = {
  name: 'webhook',
  kinds: ['webhook'],
  providers: ['http'],
  env: (key, { captureUrl }) => ({ WEBHOOK_URL: captureUrl + mountFor(key) }),
  http: {
    claims: ({ path }: HttpHead) => (OWN_PATH.test(path) ? 'by its own address' : 'as a last resort'),
    keyOf: ({ path }) => OWN_PATH.exec(path)?.[1],
    mountFor,
    decode,
    readdress: (head, _effect, { key }) => ({ ...head, path: mountFor(key) + head.path }),
  },
  commands: [answerCommand],
}
