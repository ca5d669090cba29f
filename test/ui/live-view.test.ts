import { readFileSync } from 'node:fs'
import axe from 'axe-core'
import * as sdk from 'sinkbox'
import { expect } from 'vitest'
import { busyDay } from '../../examples/refund-agent/busy-day.ts'
import { world as busyWorld } from '../../examples/refund-agent/scenario.ts'
import { startApp } from '../support/app.ts'
import { detailsOf, eventually, open, panelText, rowsOf, tab, test } from '../support/browser.ts'
import { failureOf, NOW, post, sendMail, stripeOf } from '../support/clients.ts'
import { startRelay } from '../support/relay.ts'
import { dial } from '../support/sockets.ts'

async function busyBox(sinkbox) {
  const box = await sinkbox.sandbox({ name: 'busy', world: busyWorld })
  await busyDay(box)
  const effects = await box.effects()
  return {
    box,
    effects,
    at: (kind) => ({ sandbox: box.id, item: effects.findLast((effect) => effect.kind === kind).id }),
  }
}

test('the empty page says where to point an app, and a real mail then appears', async ({ page, sinkbox }) => {
  const box = await sinkbox.attach()
  await page.goto(sinkbox.url)
  await page.getByText(`SMTP_PORT=${box.env.SMTP_PORT}`).waitFor()
  await sendMail(box)
  await eventually(() => rowsOf(page)).toEqual([expect.stringContaining('email ann@example.test Your refund')])
})

test('one timeline has every sink, with retries grouped, steps marked and reads hidden', async ({ page, sinkbox }) => {
  const { box } = await busyBox(sinkbox)
  await stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount: 4000 }, { idempotencyKey: 'T-7-4000' })
  await stripeOf(box).balance.retrieve()
  await open(page, sinkbox, { sandbox: box.id })
  const expected = [
    /^sms \+15555550123/,
    /refused \$4,000\.00 Refund amount/,
    /\$40\.00 fault: cut after/,
    /replay of #3/,
    /replay of #3/,
    /^record update orders 1182/,
    /^tell the customer$/,
    /^email/,
    /^sms/,
    /^webhook POST \/tickets/,
  ]
  await eventually(() => rowsOf(page)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
  expect(await page.locator('.retry').count()).toBe(2)
  await page.getByLabel('Reads').check()
  await page.getByRole('option', { name: 'GET /v1/balance' }).waitFor()
})

test("a failure's link leads to its closed sandbox, its verdict and its explanation", async ({ page, sinkbox }) => {
  await using remote = await sdk.connect(sinkbox.url)
  const good = await remote.sandbox({ name: 'good' })
  const bad = await remote.sandbox({ name: 'bad' })
  await sendMail(bad)
  await good.expectOnly([])
  const { message } = await failureOf(bad.expectOne(sdk.email({ mentions: '$41' }), NOW))
  await Promise.all([good.close(), bad.close()])

  await page.goto(/See it: (\S+)$/.exec(message)[1])
  await page.getByRole('link', { name: 'passed good 0' }).waitFor()
  await page.getByRole('link', { name: 'failed bad 1' }).waitFor()
  await page.getByRole('option', { name: 'Assertion failed' }).click()
  await detailsOf(page).getByText('but the message states $40.00').waitFor()
})

test('a mail shows its parts, inline images, envelope and source, and downloads', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const image = {
    cid: 'logo',
    filename: 'logo.svg',
    content: '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33"/>',
  }
  await sendMail(box, {
    bcc: 'audit@example.test',
    html: '<img alt="logo" src="cid:logo"><a href="https://shop.test/?a=1&amp;b=2">$41.00</a>',
    attachments: [image],
  })
  const mail = await box.expectOne(sdk.email())
  await open(page, sinkbox, { sandbox: box.id, item: mail.id })

  await eventually(async () => (await page.frameLocator('iframe').getByAltText('logo').boundingBox())?.width).toBe(33)
  await page.getByLabel('Phone width').check()
  expect((await page.locator('iframe').boundingBox()).width).toBe(375)
  await detailsOf(page).getByText('state different amounts').waitFor()
  const tabs = {
    Text: 'We refunded $40.00.',
    Links: 'https://shop.test/?a=1&b=2',
    Envelope: 'audit@example.test in no header',
    Headers: 'message-id',
    Source: 'Content-ID: <logo>',
    Attachments: 'logo.svg',
  }
  for (const [name, text] of Object.entries(tabs)) await tab(page, name).then(() => panelText(page).toContain(text))
  for (const { name, bytes } of [
    { name: 'logo.svg', bytes: image.content },
    { name: 'Download .eml', bytes: await box.raw(mail) },
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()])
    expect(readFileSync(await download.path())).toEqual(Buffer.from(bytes))
  }
})

test('hostile mail runs nothing and loads nothing', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const { url, requests } = await startApp()
  const html = `<meta http-equiv="refresh" content="0;url=${url}/refresh"><link rel="stylesheet" href="${url}/css"><style>@import "${url}/import";p{background:url(${url}/bg)}</style>
    <img src="${url}/pixel" onerror="document.body.textContent='ran'"><img src="/api/health"><iframe src="${url}/frame"></iframe><video poster="${url}/poster"></video>
    <script>document.body.textContent='ran'</script><form action="${url}/form"><button>Send</button></form><p><a href="${url}/click">Safe</a></p>`
  await sendMail(box, { subject: '<img src=x onerror=alert(1)>', html })
  await open(page, sinkbox, { sandbox: box.id })
  await page.getByRole('option', { name: '<img src=x onerror=alert(1)>' }).click()
  const frame = page.frameLocator('iframe')
  for (const name of ['Safe', 'Send']) await frame.getByText(name).click()
  // A request that is never made fires no event, so it is given time to arrive.
  await page.waitForTimeout(500)
  expect(requests).toEqual([])
  expect(await frame.getByText('Safe').count(), 'links still in the frame').toBe(1)
  expect(
    page
      .context()
      .pages()
      .map((each) => each.url()),
  ).toHaveLength(1)
})

test('texts, payments, records and webhooks each have their view', async ({ page, sinkbox }) => {
  const { at } = await busyBox(sinkbox)
  await open(page, sinkbox, at('sms'))
  await panelText(page).toMatch(/My lamp arrived cracked[\s\S]*1 segment, GSM-7 · delivered[\s\S]*1 segment, UCS-2/)
  await open(page, sinkbox, { ...at('refund'), tab: 'Reply' })
  await panelText(page).toContain('"object": "refund"')
  await eventually(() => page.getByRole('figure').innerText()).toMatch(
    /\$40\.00 refunded\s+\$60\.00 remaining\s+\$100\.00 captured/,
  )
  await open(page, sinkbox, at('record'))
  await panelText(page).toMatch(/status\s+"delivered"\s+"refunded"/)
  await open(page, sinkbox, at('webhook'))
  await panelText(page).toContain('"amount": 40.00,\n  "contact": 9007199254740993')
  await tab(page, 'Answer').then(() => panelText(page).toContain('HTTP 200'))
})

test('the keyboard searches and moves, and a reload keeps the place', async ({ page, sinkbox }) => {
  const { box } = await busyBox(sinkbox)
  await open(page, sinkbox, { sandbox: box.id })
  await page.getByRole('listbox').waitFor()
  async function search(text) {
    await page.keyboard.press('/')
    await page.keyboard.press('Control+A')
    await page.keyboard.type(`${text}\n`)
  }
  await search('too:ann')
  await eventually(() => page.getByRole('alert').innerText()).toContain('Did you mean "to"?')
  await search('kind:refund outcome:refused')
  await eventually(() => rowsOf(page)).toHaveLength(1)
  await search('mentions:$40 REFUNDED')
  await eventually(() => rowsOf(page)).toEqual([/^email/, /^sms/].map((pattern) => expect.stringMatching(pattern)))

  for (const key of ['j', 'j', 'k']) await page.keyboard.press(key)
  await page.reload()
  await detailsOf(page).getByRole('heading', { name: 'Your refund for order 1182' }).waitFor()
  expect(await page.getByRole('searchbox').inputValue()).toBe('mentions:$40 REFUNDED')
  await page.keyboard.press('Escape')
  await detailsOf(page).waitFor({ state: 'detached' })
})

test('the page arms and lifts a fault', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await open(page, sinkbox, { sandbox: box.id })
  await page.getByRole('button', { name: 'Faults' }).click()
  for (const [label, text] of Object.entries({ Match: 'kind:webhook', Times: 'always', Status: '502' }))
    await page.getByLabel(label).fill(text)
  await page.getByRole('button', { name: 'Arm' }).click()
  await page.getByText('error before the webhook').waitFor()
  expect((await post(box, '/')).status).toBe(502)
  await page.getByRole('button', { name: 'Lift' }).click()
  await page.getByRole('button', { name: 'Lift' }).waitFor({ state: 'detached' })
  expect((await post(box, '/')).status).toBe(200)
})

test('the page exports a sandbox, and then resets it', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await post(box, '/')
  await open(page, sinkbox, { sandbox: box.id })
  await eventually(() => rowsOf(page)).toHaveLength(1)

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toBe(await box.export())
  page.on('dialog', (dialog) => dialog.accept())
  await page.getByRole('button', { name: 'Reset' }).click()
  await page.getByText('Nothing has arrived yet').waitFor()
})

test('the page reconnects with no gap and no duplicate', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const relay = await startRelay(new URL(sinkbox.url).port)
  await post(box, '/1')
  await page.goto(relay.url)
  await eventually(() => rowsOf(page)).toHaveLength(1)
  relay.cut()
  await page.getByText('Reconnecting').waitFor()
  await post(box, '/2')
  relay.mend()
  await post(box, '/3')
  await eventually(async () => (await rowsOf(page)).map((row) => /\/\d/.exec(row)[0])).toEqual(['/1', '/2', '/3'])
})

test('a burst of 50,000 effects leaves few rows in the page, and all within reach', { timeout: 180_000 }, async ({
  page,
  sinkbox,
}) => {
  const box = await sinkbox.sandbox()
  await open(page, sinkbox, { sandbox: box.id })
  const { port, pathname } = new URL(box.env.WEBHOOK_URL)
  const socket = (await dial(port)).resume()
  for (let sent = 0; sent < 50_000; sent += 1000) {
    socket.write(`GET ${pathname}/x HTTP/1.1\r\n\r\n`.repeat(1000))
    await expect
      .poll(async () => (await fetch(`${sinkbox.url}/api/effects/${box.id}-${sent + 1000}`)).status, {
        timeout: 30_000,
      })
      .toBe(200)
  }
  await page.getByRole('option', { name: '#50000 ' }).waitFor()
  expect((await rowsOf(page)).length).toBeLessThan(50)
  await page.keyboard.press('Home')
  await page.getByRole('option', { name: '#1 ', selected: true }).waitFor()
})

test('axe finds nothing serious in any view, theme or width', { timeout: 120_000 }, async ({ page, sinkbox }) => {
  const { box, at } = await busyBox(sinkbox)
  await failureOf(box.expectOnly([]))
  const places = [
    ...['email', 'sms', 'refund', 'record', 'webhook'].map(at),
    { item: `${box.id}-note-2` },
    { sandbox: 'default' },
  ]
  for (const { colorScheme, width } of [
    { colorScheme: 'light', width: 1360 },
    { colorScheme: 'dark', width: 1360 },
    { colorScheme: 'light', width: 375 },
  ]) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 800 })
    for (const place of places) {
      await open(page, sinkbox, place)
      await page.reload()
      await page
        .locator(place.item ? '.panel > *' : '.empty')
        .first()
        .waitFor()
      if (!place.item) await page.getByRole('button', { name: 'Faults' }).click()
      await page.evaluate(axe.source)
      const { violations } = await page.evaluate('axe.run({ exclude: ["iframe"] }, { iframes: false })')
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      const view = `${JSON.stringify(place)}, ${colorScheme}, ${width} px`
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        view,
      ).toEqual([])
      expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBe(width)
    }
  }
})

test('the theme button switches from light to dark', async ({ page, sinkbox }) => {
  await page.emulateMedia({ colorScheme: 'light' })
  await page.setViewportSize({ width: 375, height: 800 })
  await open(page, sinkbox, { sandbox: 'default' })
  await page.getByRole('button', { name: 'Switch between light and dark' }).click()
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(20, 23, 28)')
})
