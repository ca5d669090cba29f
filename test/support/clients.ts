import nodemailer from 'nodemailer'
import Stripe from 'stripe'

export const stripeOf = (box, options = {}) => new Stripe(box.stripe.args[0], { ...box.stripe.args[1], ...options })

export const sendMail = (box, message = {}) =>
  nodemailer.createTransport(box.smtp.options).sendMail({
    from: 'shop@example.test',
    to: 'ann@example.test',
    subject: 'Your refund',
    text: 'We refunded $40.00.',
    ...message,
  })

export const post = (box, path, body, headers = {}) => fetch(box.webhook.url(path), { method: 'POST', body, headers })

/** A raw form POST to the Stripe sink, for what the SDK would not send. */
export async function stripePost(box, path, body, headers = {}) {
  const response = await fetch(box.env.STRIPE_API_BASE + path, {
    method: 'POST',
    body,
    headers: {
      authorization: `Bearer ${box.env.STRIPE_SECRET_KEY}`,
      'content-type': 'application/x-www-form-urlencoded',
      ...headers,
    },
  })
  return { status: response.status, headers: response.headers, body: await response.json() }
}

export async function api(sinkbox, method, path, body?) {
  const response = await fetch(sinkbox.url + path, {
    method,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  })
  const text = await response.text()
  return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) }
}

/** The error that a promise rejects with. It fails the test if there is none. */
export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure, but it passed.')),
    (error) => error,
  )

export const ORDER = { payments: [{ id: 'pi_1182', amount: '$100.00' }] }
export const NOW = { timeoutMs: 0 }

/** A Stripe SDK error as its status and envelope, without the request id that the SDK puts before the message. */
export async function refusalOf(promise) {
  const { statusCode, raw } = await failureOf(promise)
  return {
    code: undefined,
    param: undefined,
    ...raw,
    status: statusCode,
    message: raw.message.replace(/^\[req_\w+\] /, ''),
  }
}
