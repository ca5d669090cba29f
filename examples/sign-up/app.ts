// One process for all tests, with fixed credentials. It knows nothing of sandboxes.
import { randomInt, randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import nodemailer from 'nodemailer'
import twilio from 'twilio'

const { SMTP_PORT, TWILIO_API_BASE } = process.env
if (!SMTP_PORT || !TWILIO_API_BASE) throw new Error('Set SMTP_PORT and TWILIO_API_BASE.')

const mailer = nodemailer.createTransport({ host: '127.0.0.1', port: Number(SMTP_PORT) })
const texter = twilio(`AC${'1'.repeat(32)}`, 'a fixed token')
texter.api.baseUrl = TWILIO_API_BASE

const pending = new Map<string, { address: string; codes: string }>()
const newCode = () => String(randomInt(100_000, 1_000_000))

const field = (label: string, name: string) => `<p><label>${label} <input name="${name}" required></label>`
const form = (action: string, fields: string, button: string) =>
  `<form method="post" action="${action}">${fields}<p><button>${button}</button></form>`

async function signUp(given: URLSearchParams): Promise<string> {
  const id = randomUUID()
  const address = given.get('email') ?? ''
  const byMail = newCode()
  const byText = newCode()
  pending.set(id, { address, codes: `${byMail} ${byText}` })
  await mailer.sendMail({
    from: 'hello@shop.test',
    to: address,
    subject: 'Confirm your address',
    html: `<p>Your code is <b>${byMail.slice(0, 3)} ${byMail.slice(3)}</b>.</p><p>© 2026 Shop, +1 415 555 0100</p>`,
  })
  await texter.messages.create({ from: '+15005550006', to: given.get('phone') ?? '', body: `Shop code: ${byText}` })
  return form(`/confirm/${id}`, field('Mail code', 'byMail') + field('SMS code', 'byText'), 'Confirm')
}

async function confirm(id: string, given: URLSearchParams): Promise<string> {
  const account = pending.get(id)
  if (account?.codes !== `${given.get('byMail')} ${given.get('byText')}`) return '<h1>Wrong code</h1>'
  pending.delete(id)
  await mailer.sendMail({ from: 'hello@shop.test', to: account.address, subject: 'Welcome', text: 'You are in.' })
  return '<h1>Welcome</h1>'
}

async function pageFor(path: string, given: URLSearchParams): Promise<string> {
  if (path === '/sign-up') return signUp(given)
  if (path.startsWith('/confirm/')) return confirm(path.slice('/confirm/'.length), given)
  return form('/sign-up', field('Email', 'email') + field('Phone', 'phone'), 'Sign up')
}

const server = createServer(async (request, response) => {
  const page = await pageFor(request.url ?? '', new URLSearchParams(await text(request))).catch((error) => {
    console.error(error)
    return '<h1>Try again later</h1>'
  })
  response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html><title>Shop</title>${page}`)
}).listen(0, '127.0.0.1', () => console.log(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port}`))
