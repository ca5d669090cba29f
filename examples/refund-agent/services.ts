import nodemailer from 'nodemailer'
import Stripe from 'stripe'

export type Env = Record<string, string | undefined>

/** The real clients, set up from the environment as they would be in production. */
export function connectServices(env: Env) {
  function setting(name: string): string {
    const value = env[name]
    if (!value) throw new Error(`${name} is not set.`)
    return value
  }
  const api = new URL(setting('STRIPE_API_BASE'))
  const protocol = api.protocol === 'http:' ? 'http' : 'https'
  return {
    stripe: new Stripe(setting('STRIPE_SECRET_KEY'), { host: api.hostname, port: api.port || undefined, protocol }),
    mailer: nodemailer.createTransport(setting('SMTP_URL')),
    crmUrl: setting('WEBHOOK_URL'),
    shopUrl: `${setting('MIRRORS_URL')}/shop/v1`,
  }
}

export type Services = ReturnType<typeof connectServices>
