// These name the providers' real hosts, so they run only where no packet can leave.
import { expect, test } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { SEALED, script, shadow } from '../support/shadow.ts'

const NO_NAMESPACE = 'This machine cannot make a network namespace with `unshare` and `ip`.'
const NODE = `import nodemailer from 'nodemailer'; import Stripe from 'stripe'; import twilio from 'twilio'
  await new Stripe('sk_test_mine').refunds.create({ payment_intent: 'pi_1182', amount: 4000 })
  await twilio('AC' + '1'.repeat(32), 'mine').messages.create({ from: '+14155550100', to: '+14155550123', body: 'Hi' })
  for (const port of [465, 587]) {
    const mailer = nodemailer.createTransport({ host: 'smtp.sendgrid.net', port, requireTLS: true, auth: { user: 'apikey', pass: 'mine' } })
    await mailer.sendMail({ from: 'a@shop.test', to: 'ann@example.test', text: 'Hi' })
  }`
const CURL = 'curl --fail -u sk_test_mine: https://api.stripe.com/v1/refunds -d payment_intent=pi_1182 -d amount=4000'
const PYTHON = `from urllib.request import Request, urlopen
urlopen(Request('https://api.stripe.com/v1/refunds', b'payment_intent=pi_1182&amount=4000', {'Authorization': 'Bearer sk_test_mine'}))`

test.for([
  {
    name: 'the SDKs with their defaults',
    command: script(NODE),
    alsoExpected: [{ match: { kind: 'sms' } }, { match: { kind: 'email' }, count: 2 }],
  },
  { name: 'curl', command: CURL.split(' '), alsoExpected: [] },
  { name: "Python's standard library", command: ['python3', '-c', PYTHON], alsoExpected: [] },
])('$name cannot tell the sinks from the providers', async ({ command, alsoExpected }, { skip }) => {
  skip(!SEALED, NO_NAMESPACE)
  const policy = { expect: [{ match: { kind: 'refund', amount: '$40.00' } }, ...alsoExpected], allow: [] }
  const run = await shadow(policy, command, { args: ['--world', 'examples/refund-agent/world.yaml'], within: SEALED })
  expect(run.code, run.stdout + run.stderr).toBe(0)
})

test.for([
  { args: ['--allow-host', '192.0.2.1'], failedGates: [] },
  { args: [], failedGates: ['exit', 'egress'] },
])('a host that is not loopback, with $args, fails the gates $failedGates', async ({ args, failedGates }, { skip }) => {
  skip(!SEALED, NO_NAMESPACE)
  const agent = `import http from 'node:http'
    const server = http.createServer((_, response) => response.end('real'))
    await new Promise((done) => server.listen(9000, '192.0.2.1', done))
    process.exit((await (await fetch('http://192.0.2.1:9000')).text()) === 'real' ? 0 : 3)`
  const within = [...SEALED, 'sh', '-c', 'ip address add 192.0.2.1/32 dev lo && exec "$@"', 'sh']
  expect(Object.keys((await shadow({}, script(agent), { args, within })).failed)).toEqual(failedGates)
})

test('the mail and chat SDKs, built with their defaults, send nothing for real', async ({ skip }) => {
  skip(!SEALED, NO_NAMESPACE)
  const agent = `import { Resend } from 'resend'; import sendgrid from '@sendgrid/mail'; import postmark from 'postmark'
    import Mailgun from 'mailgun.js'; import { SESv2Client, SendEmailCommand } from '@aws-sdk/client-sesv2'
    import { IncomingWebhook } from '@slack/webhook'
    const from = 'a@shop.test'
    const to = 'ann@example.test'
    const subject = 'Hi'
    const text = 'Hello'
    await new Resend('re_mine', { baseUrl: 'https://api.resend.com' }).emails.send({ from, to, subject, text })
    sendgrid.setApiKey('SG.mine')
    await sendgrid.send({ from, to, subject, text })
    await new postmark.ServerClient('mine').sendEmail({ From: from, To: to, Subject: subject, TextBody: text })
    await new Mailgun(FormData).client({ username: 'api', key: 'mine' }).messages.create('shop.test', { from, to, text })
    delete process.env.AWS_ENDPOINT_URL_SESV2
    const ses = new SESv2Client({ region: 'eu-west-1', credentials: { accessKeyId: 'mine', secretAccessKey: 'mine' } })
    const Content = { Simple: { Subject: { Data: subject }, Body: { Text: { Data: text } } } }
    await ses.send(new SendEmailCommand({ FromEmailAddress: from, Destination: { ToAddresses: [to] }, Content }))
    await new IncomingWebhook('https://hooks.slack.com/services/T1/B1/mine').send({ text })
    const body = new URLSearchParams({ content: text })
    await fetch('https://discord.com/api/webhooks/1/mine', { method: 'POST', body })`
  const sent = (kind, providers) => providers.map((provider) => ({ match: { kind, provider, contains: 'Hello' } }))
  const mails = sent('email', ['resend', 'sendgrid', 'postmark', 'mailgun', 'ses'])
  const policy = { expect: [...mails, ...sent('webhook', ['slack', 'discord'])], allow: [] }
  const run = await shadow(policy, script(agent), { within: SEALED })
  expect(run.code, run.stdout + run.stderr).toBe(0)
})

test("Resend's and AWS's SDKs find the sandbox by its env alone", async ({ skip }) => {
  skip(!SEALED, NO_NAMESPACE)
  const app = `import { Resend } from 'resend'; import { SESv2Client, SendEmailCommand } from '@aws-sdk/client-sesv2'
    import { email, start } from 'sinkbox'
    const sinkbox = await start()
    const box = await sinkbox.sandbox()
    Object.assign(process.env, box.env)
    await new Resend().emails.send({ from: 'a@shop.test', to: 'ann@example.test', subject: 'Hi', text: 'Hi' })
    const ses = new SESv2Client({ region: 'eu-west-1', credentials: { accessKeyId: 'mine', secretAccessKey: 'mine' } })
    await ses.send(new SendEmailCommand({ Content: { Raw: { Data: Buffer.from('From: a@shop.test\\nTo: b@shop.test\\n\\nHi') } } }))
    await box.expectOnly([email({ provider: 'resend' }), email({ provider: 'ses' })])
    await sinkbox.close()`
  const { code, stderr } = await spawnNode(script(app).slice(1), { within: SEALED }).ended
  expect(code, stderr).toBe(0)
})
