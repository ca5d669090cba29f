import { createHmac } from 'node:crypto'
import { HOUR, MINUTE } from '@sinkbox/core'
import type { CallbackRules } from '@sinkbox/sink-kit'
import { Account } from '../account/account.ts'
import type { WebhookEndpoint } from '../account/objects.ts'
import { route } from '../requests/route.ts'
import { ValidationError } from '../wire/errors.ts'
import { listPage, paging } from '../wire/lists.ts'
import { mergeMetadata, metadata } from '../wire/metadata.ts'
import { boolean, listOf, object, optionalText, type Param, required, text, url } from '../wire/params.ts'
import { EVENT_TYPES } from './event-types.ts'
import { noParams } from './retrieve.ts'

const eventTypes = listOf((value, param) => {
  const type = text(value, param)
  if (EVENT_TYPES.has(type)) return type
  throw new ValidationError(`Invalid ${param}: ${type} is not a type of event.`, { param })
})

const httpUrl: Param<string> = (value, param) => {
  if (/^https?:\/\//i.test(url(value, param))) return url(value, param)
  throw new ValidationError('Invalid URL: an endpoint must use http or https.', { code: 'url_invalid', param })
}

/** The secret is shown once, on creation. */
const withoutSecret = ({ secret: _secret, ...endpoint }: WebhookEndpoint) => endpoint

const common = { scope: 'webhook_endpoints', returns: 'webhook_endpoint' } as const

export const webhookEndpointRoutes = [
  route({
    ...common,
    method: 'POST',
    path: '/v1/webhook_endpoints',
    logs: { kind: 'webhook_endpoint', action: 'create' },
    params: object(
      {
        url: required(httpUrl),
        enabled_events: required(eventTypes),
        api_version: text,
        description: optionalText,
        metadata,
      },
      'connect',
    ),
    run: (account, params) =>
      account.save<WebhookEndpoint>({
        id: account.newId('we'),
        object: 'webhook_endpoint',
        api_version: null,
        application: null,
        created: account.now,
        description: null,
        livemode: false,
        secret: `whsec_${account.transaction.random('whsec', 32)}`,
        status: 'enabled',
        ...params,
        metadata: mergeMetadata({}, params.metadata),
      }),
  }),
  route({
    ...common,
    method: 'GET',
    path: '/v1/webhook_endpoints',
    params: object(paging),
    returns: ['webhook_endpoint'],
    run(account, params) {
      const page = listPage(account, 'webhook_endpoint', '/v1/webhook_endpoints', params)
      return { ...page, data: page.data.map(withoutSecret) }
    },
  }),
  route({
    ...common,
    method: 'GET',
    path: '/v1/webhook_endpoints/:id',
    params: noParams,
    run: (account, _params, id) => withoutSecret(account.get('webhook_endpoint', id)),
  }),
  route({
    ...common,
    method: 'POST',
    path: '/v1/webhook_endpoints/:id',
    logs: { kind: 'webhook_endpoint', action: 'update' },
    params: object({
      url: httpUrl,
      enabled_events: eventTypes,
      description: optionalText,
      disabled: boolean,
      metadata,
    }),
    run(account, { disabled, ...params }, id) {
      const endpoint = account.get('webhook_endpoint', id)
      const status = disabled === undefined ? endpoint.status : disabled ? 'disabled' : 'enabled'
      return withoutSecret(
        account.save({ ...endpoint, ...params, status, metadata: mergeMetadata(endpoint.metadata, params.metadata) }),
      )
    },
  }),
  route({
    ...common,
    method: 'DELETE',
    path: '/v1/webhook_endpoints/:id',
    logs: { kind: 'webhook_endpoint', action: 'delete' },
    params: noParams,
    run(account, _params, id) {
      account.remove(account.get('webhook_endpoint', id))
      return { id, object: 'webhook_endpoint', deleted: true }
    },
  }),
]

/** A Stripe sandbox tries three more times over a few hours. It does not publish the gaps. */
const RETRY_DELAYS = [MINUTE, HOUR, 2 * HOUR]

export const eventDelivery: CallbackRules = {
  headers(transaction, { body, memo }) {
    const endpoint = new Account(transaction).find('webhook_endpoint', memo.endpoint)
    if (endpoint?.status !== 'enabled') return undefined
    // The real time, not the sandbox's: the app checks this against its own clock.
    const time = Math.floor(Date.now() / 1000)
    const signature = createHmac('sha256', endpoint.secret).update(`${time}.${body}`).digest('hex')
    return {
      'stripe-signature': `t=${time},v1=${signature}`,
      'user-agent': 'Stripe/1.0 (+https://stripe.com/docs/webhooks)',
    }
  },
  answered(transaction, { memo }, { attempt, status = 0 }) {
    if (status < 200 || status > 299) return RETRY_DELAYS[attempt - 1]
    const account = new Account(transaction)
    const event = account.find('event', memo.event)
    if (event) account.save({ ...event, pending_webhooks: Math.max(event.pending_webhooks - 1, 0) })
    return undefined
  },
}
