import type {
  ActsLater,
  CallsBack,
  DeclaresNames,
  KeepsState,
  ServesHttp,
  Sink,
  TakesCommands,
} from '@sinkbox/sink-kit'
import { failDeliveries, receive } from './handset/handset.ts'
import { callbackRules } from './messages/callback-rules.ts'
import { sendWhenDue } from './messages/delivery.ts'
import { messagesOf, rowOf } from './messages/message.ts'
import { accountOfSandbox, hasTwilioCredentials, readdress, sandboxKeyOf } from './requests/credentials.ts'
import { twilioAttempt } from './requests/serve.ts'
import { loadWorld, saveWorld, worldShape } from './world/world.ts'

const STATUSES = ['received', 'queued', 'sent', 'delivered', 'undelivered', 'failed', 'canceled']
const CALLBACK_ACTIONS = STATUSES.map((status) => `message.${status}`)

const sink: Sink & ServesHttp & KeepsState & CallsBack & ActsLater & TakesCommands & DeclaresNames = {
  name: 'sms',
  kinds: ['sms', 'verification', 'read', 'request', 'callback'],
  providers: [{ name: 'twilio', keyHeaders: ['authorization'] }],
  env(key, { captureUrl }) {
    const { sid, token } = accountOfSandbox(key)
    return { TWILIO_API_BASE: captureUrl, TWILIO_ACCOUNT_SID: sid, TWILIO_AUTH_TOKEN: token }
  },
  http: {
    claims: (head) =>
      hasTwilioCredentials(head)
        ? 'by credential'
        : /^\/(?:2010-04-01|v2\/Services)\b/.test(head.path)
          ? 'by path'
          : undefined,
    servesHost: (host) => host.endsWith('.twilio.com'),
    keyOf: sandboxKeyOf,
    routedBy: 'recipients',
    decode: twilioAttempt,
    readdress,
  },
  commands: [receive, failDeliveries],
  jobs: { 'twilio.send': sendWhenDue },
  callbacks: callbackRules,
  names: () => ({ callback: { action: CALLBACK_ACTIONS } }),
  world: { shape: worldShape, load: loadWorld, save: saveWorld },
  state: (transaction) => ({ messages: messagesOf(transaction).all().map(rowOf) }),
}

export const createSink = () => sink
