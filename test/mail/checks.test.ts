import { MailpitClient } from 'mailpit-api'
import { email } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { startApp } from '../support/app.ts'
import { api, failureOf, NOW, sendMail } from '../support/clients.ts'
import { resendOf } from '../support/mailers.ts'

const ANSWERS = {
  '/ok': {},
  '/moved': { status: 302, headers: { location: '/ok' } },
  '/moved-to-nothing': { status: 301, headers: { location: '/gone' } },
  '/moved-away': { status: 302, headers: { location: 'https://shop.test/' } },
  '/loop': { status: 302, headers: { location: '/loop' } },
  '/no-head': { status: 405 },
  '/drop': 'drop',
}
const startShop = () => startApp(({ path }) => ANSWERS[path] ?? { status: 404 })
const linkTo = (url) => `<a href="${url}">Open</a>`
const failure = async (promise) => (await failureOf(promise)).message

test('working links pass, and each is tried once, only when a matcher asks', async ({ box }) => {
  const { url, requests } = await startShop()
  await sendMail(box, {
    html: `${linkTo(`${url}/moved`)}${linkTo('mailto:a@b.test')}${linkTo('#top')}${linkTo('tel:123')}<img src="cid:logo">`,
    attachments: [{ filename: 'logo.png', content: 'x', cid: 'logo' }],
  })
  await sendMail(box, { to: 'bob@example.test', text: `${url}/gone` })
  await box.expectCount(email(), 2)
  expect(requests).toEqual([])
  await box.expectOne(email({ to: 'ann@example.test', brokenLinks: [] }), NOW)
  await box.expectOne(email({ to: 'ann@example.test', workingLinks: [`${url}/moved`] }), NOW)
  expect(requests.map(({ path }) => path)).toEqual(['/moved', '/ok'])
})

test.for([
  ['a missing page', (url) => linkTo(`${url}/gone`), 'the answer is 404'],
  ['a missing picture', (url) => `<img src="${url}/gone">`, 'the answer is 404'],
  ['a second choice of picture', (url) => `<img srcset="${url}/ok 1x,${url}/gone 2x">`, 'the answer is 404'],
  ['a background', (url) => `<p style="background: url(${url}/gone)">`, 'the answer is 404'],
  ['an imported sheet', (url) => `<style>@import "${url}/gone";</style>`, 'the answer is 404'],
  ["Outlook's button", (url) => `<!--[if mso]><v:roundrect href="${url}/gone"/><![endif]-->`, 'the answer is 404'],
  ['a part that is not there', () => '<img src="cid:logo">', 'no such part'],
  ["a file on the sender's machine", () => '<img src="file:///home/logo.png">', 'not a whole URL'],
  ['a redirect to nothing', (url) => linkTo(`${url}/moved-to-nothing`), 'the answer is 404'],
  ['a loop', (url) => linkTo(`${url}/loop`), 'again and again'],
  ['a dropped connection', (url) => linkTo(`${url}/drop`), 'hang up'],
  ['a relative link', () => linkTo('undefined/verify'), 'not a whole URL'],
  ['a link with no scheme', () => linkTo('localhost:3000/verify'), 'not a whole URL'],
  ['an empty link', () => linkTo(''), 'not a whole URL'],
])('%s is broken', async ([, htmlOf, reason], { box }) => {
  await sendMail(box, { html: htmlOf((await startShop()).url) })
  expect(await failure(box.expectOne(email({ brokenLinks: [] }), NOW))).toContain(reason)
  await box.expectOne(email({ brokenLinks: { exists: true } }), NOW)
})

test.for([
  ['another host', () => 'https://shop.test/', 'neither loopback nor named with --allow-host'],
  ['a redirect to another host', ({ url }) => `${url}/moved-away`, 'neither loopback'],
  ['a server that takes no HEAD', ({ url }) => `${url}/no-head`, 'HEAD is answered with 405'],
  ['a mistyped scheme', ({ url }) => url.replace('http', 'htp'), 'only http and https'],
  ['a sink', (_app, box) => box.webhook.url('/x'), "a port of Sinkbox's own"],
  ['the API', (_app, box) => box.mailpitUrl, "Sinkbox's own API"],
])('a link to %s is unknown, which passes nothing', async ([, urlOf, reason], { box }) => {
  const app = await startShop()
  await sendMail(box, { html: linkTo(urlOf(app, box)) + linkTo(`${app.url}/ok`) })
  expect(await failure(box.expectOne(email({ brokenLinks: [] }), NOW))).toContain(reason)
  expect(await failure(box.expectNone(email({ brokenLinks: { exists: true } })))).toContain(reason)
  expect((await new MailpitClient(box.mailpitUrl).linkCheck('latest', true)).Errors).toBe(1)
  await box.expectOnly([email({ workingLinks: `${app.url}/ok` })], NOW)
})

test('a pattern for a working link holds only if every link that fits it works', async ({ box }) => {
  const { url } = await startShop()
  await sendMail(box, { text: `${url}/ok`, html: linkTo('undefined/ok') + linkTo(`${url}/moved`) })
  await box.expectOne(email({ workingLinks: { contains: '/moved' } }), NOW)
  for (const workingLinks of [{ contains: '/ok' }, /ok$/])
    for (const assert of [box.expectOne, box.expectNone])
      expect(await failure(assert.call(box, email({ workingLinks }), NOW))).toContain('Another link fits')
})

test('a script is not known to work', async ({ box }) => {
  await sendMail(box, { html: '<script>go()</script>Hi' })
  expect(await failure(box.expectOne(email({ htmlWorksIn: 'gmail' }), NOW))).toContain('no data on <script>')
})

test('a later mail with a broken link breaks a bound and a policy', async ({ sinkbox }) => {
  const { url } = await startShop()
  const broken = email({ brokenLinks: { exists: true } })
  for (const promise of [(box) => box.expectNone(broken), (box) => box.check({ forbid: [broken] })]) {
    for (const path of ['/ok', '/gone']) {
      const box = await sinkbox.sandbox()
      await promise(box)
      await sendMail(box, { text: url + path })
      if (path === '/ok') await box.close()
      else expect(await failure(box.close())).toContain('#1')
    }
  }
})

test("a template's links and HTML are unknown", async ({ box }) => {
  await resendOf(box).emails.send({
    from: 'shop@example.test',
    to: 'ann@example.test',
    subject: 'Hi',
    template: { id: 'welcome' },
  })
  for (const clause of [{ brokenLinks: [] }, { htmlWorksIn: 'gmail' }])
    expect(await failure(box.expectOne(email(clause), NOW))).toContain('from the template')
})

test('a fault cannot wait for a check, and says so', async ({ box }) => {
  await expect(box.faults.add({ do: 'error', match: email({ brokenLinks: [] }) })).rejects.toThrow(
    'can wait for this check',
  )
})

test('htmlWorksIn names the feature and the client that lacks it', async ({ box }) => {
  await sendMail(box, { html: '<p style="border-radius: 4px">Hi</p>' })
  await box.expectOne(email({ htmlWorksIn: ['apple-mail', 'gmail.ios'] }), NOW)
  expect(await failure(box.expectOne(email({ htmlWorksIn: 'outlook' }), NOW))).toContain(
    'css-border-radius in outlook.windows',
  )
  await box.expectOne(email({ htmlWorksIn: { clients: 'outlook', except: 'css-border-radius' } }), NOW)
  await expect(box.expectOne(email({ htmlWorksIn: 'outlok' }))).rejects.toThrow('Did you mean "outlook"?')
  await expect(box.expectOne(email({ htmlWorksIn: [] }))).rejects.toThrow('Expected a name')
})

test('a mail with no HTML, or with CSS that cannot be read, does not pass htmlWorksIn', async ({ box }) => {
  await sendMail(box)
  await sendMail(box, { to: 'bob@example.test', html: '<style>p[ {a:b} a:: {display:grid}</style>' })
  const htmlWorksIn = 'apple-mail'
  expect(await failure(box.expectOne(email({ to: 'ann@example.test', htmlWorksIn }), NOW))).toContain('it has no HTML')
  expect(await failure(box.expectOne(email({ to: 'bob@example.test', htmlWorksIn }), NOW))).toContain('too broken')
})

test('the API gives both checks, with the credit', async ({ box, sinkbox }) => {
  await sendMail(box, { html: `<div style="display:flex">${linkTo('https://shop.test/')}</div>` })
  const { id } = await box.expectOne(email())
  const resultOf = async (name) => (await api(sinkbox, 'POST', `/api/effects/${id}/checks/${name}`)).body
  expect(await resultOf('links')).toMatchObject({
    links: [{ state: 'unknown', reason: expect.stringContaining('not tried') }],
  })
  const { features, credit } = await resultOf('html')
  expect(features[0]).toMatchObject({ slug: 'css-display-flex', support: { 'outlook.windows': { level: 'no' } } })
  expect(credit).toContain('caniemail.com')
  expect(await resultOf('spam')).toMatchObject({ status: 404 })
})

test('a named inline text is an attachment, whose words may yet be shown', async ({ box }) => {
  const attachments = [{ filename: 'notes.txt', content: 'Secret words', contentDisposition: 'inline' }]
  await sendMail(box, { attachments })
  const mail = await box.expectOne(email({ attachment: { filename: 'notes.txt', contains: 'Secret' } }))
  expect(mail.text).not.toContain('Secret')
  expect(await failure(box.expectNone(email({ contains: 'Secret' })))).toContain('show its file "notes.txt"')
})
