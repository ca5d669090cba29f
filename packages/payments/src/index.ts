import { authorizedAs } from '@sinkbox/core'
import type {
  ActsLater,
  CallsBack,
  DeclaresNames,
  KeepsState,
  ServesHttp,
  Sink,
  TakesCommands,
  Transaction,
} from '@sinkbox/sink-kit'
import { Account } from './account/account.ts'
import { answerChallenge } from './requests/authenticate.ts'
import { isStripeKey, mintKey, readdress, sandboxKeyOf } from './requests/keys.ts'
import { faultInKey } from './requests/sdk-keys.ts'
import { stripeAttempt } from './requests/serve.ts'
import { linkBalanceTransaction } from './resources/charging.ts'
import { EVENT_TYPES } from './resources/event-types.ts'
import { expireAuthorization } from './resources/intent-lifecycle.ts'
import { failRefund, settleRefund } from './resources/refunding.ts'
import { eventDelivery } from './resources/webhook-endpoints.ts'
import { saveWorld } from './world/saved-world.ts'
import { stateOf } from './world/state.ts'
import { loadWorld, worldShape } from './world/world.ts'

const EVENT_NAMES = [...EVENT_TYPES].filter((type) => type !== '*')

function job<Data>(work: (account: Account, data: Data) => void) {
  return (transaction: Transaction, data: Data) => work(new Account(transaction), data)
}

const sink: Sink & ServesHttp & KeepsState & CallsBack & ActsLater & TakesCommands & DeclaresNames = {
  name: 'payments',
  kinds: [
    'refund',
    'payment',
    'customer',
    'payment_method',
    'dispute',
    'webhook_endpoint',
    'read',
    'request',
    'callback',
  ],
  providers: [{ name: 'stripe', keyHeaders: ['authorization'], takesIdempotencyKey: () => true, faultInKey }],
  env: (key, { captureUrl }) => ({ STRIPE_API_BASE: captureUrl, STRIPE_SECRET_KEY: `sk_test_${key}` }),
  http: {
    claims: (head) =>
      isStripeKey(authorizedAs(head)) ? 'by credential' : head.path.startsWith('/v1/') ? 'by path' : undefined,
    servesHost: (host) => host.endsWith('.stripe.com'),
    keyOf: sandboxKeyOf,
    routedBy: 'recipients',
    decode: stripeAttempt,
    readdress,
  },
  commands: [mintKey, answerChallenge],
  jobs: {
    'stripe.link': job(linkBalanceTransaction),
    'stripe.expire': job(expireAuthorization),
    'stripe.settleRefund': job(settleRefund),
    'stripe.failRefund': job(failRefund),
  },
  callbacks: eventDelivery,
  names: () => ({ callback: { action: EVENT_NAMES } }),
  world: { shape: worldShape, load: loadWorld, save: saveWorld },
  state: stateOf,
}

export const createSink = () => sink
