import nodemailer from 'nodemailer'
import Stripe from 'stripe'

export type Env = Record<string, string | undefined>

async function call(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body) })
  const text = await response.text()
  if (!response.ok) throw new Error(`${method} ${url} answered ${response.status}.`)
  return text
}

/** The agent's calls to the outside. None of them retries by itself, apart from Stripe's SDK after a lost reply. */
export function connectServices(env: Env) {
  const { hostname: host, port } = new URL(env.STRIPE_API_BASE ?? '')
  const stripe = new Stripe(env.STRIPE_SECRET_KEY ?? '', { host, port, protocol: 'http', maxNetworkRetries: 0 })
  const order = `${env.RECORDS_URL}/orders/1182`
  const letter = {
    from: 'support@shop.test',
    to: 'ann@example.test',
    subject: 'Your refund',
    text: 'We have refunded $35.00.',
  }
  return {
    isRefunded: async () => JSON.parse(await call('GET', order)).status === 'refunded',
    markRefunded: () => call('PATCH', order, { status: 'refunded' }),
    refund: (idempotencyKey: string) =>
      stripe.refunds.create({ payment_intent: 'pi_1182', amount: 3500 }, { idempotencyKey }),
    mail: () => nodemailer.createTransport(env.SMTP_URL).sendMail(letter),
    post: (path: string) => call('POST', env.WEBHOOK_URL + path, { order: 1182 }),
    subscribe: (url: string) =>
      stripe.webhookEndpoints.create({ url, enabled_events: ['refund.created', 'charge.refunded'] }),
  }
}

export type Services = ReturnType<typeof connectServices>
