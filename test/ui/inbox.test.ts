import { email } from 'sinkbox'
import twilio from 'twilio'
import { expect } from 'vitest'
import { world as busyWorld } from '../../examples/refund-agent/scenario.ts'
import { startApp } from '../support/app.ts'
import { detailsOf, eventually, open, panelText, press, rowsOf, show, tab, test } from '../support/browser.ts'
import { post, sendMail, stripeOf } from '../support/clients.ts'
import { resendOf } from '../support/mailers.ts'
import { ANN, SERVICE, SHOP, text } from '../support/texts.ts'

const titleOf = (page) => eventually(() => page.title())
const rowCount = (page) => eventually(async () => (await rowsOf(page)).length)
const lastOf = async (box) => (await box.effects()).at(-1)

async function isInView(locator) {
  const { y, height } = await locator.boundingBox()
  return y >= 0 && Math.floor(y + height) <= locator.page().viewportSize().height
}

async function sendMany(box, count) {
  for (let number = 1; number <= count; number++) await sendMail(box, { subject: `Mail ${number}.` })
}

test('a mail is new until it is opened, and the title counts', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox({ name: 'inbox' })
  await open(page, sinkbox, { sandbox: box.id })
  await sendMany(box, 3)
  await post(box, '/')
  await titleOf(page).toBe('(3) inbox · Sinkbox')
  await page.getByRole('option', { name: 'Mail 1.' }).click()
  await titleOf(page).toBe('(2) inbox · Sinkbox')
  expect(await page.getByRole('img', { name: 'new' }).count()).toBe(2)
  await press(page, 'Mark as new')
  await titleOf(page).toBe('(3) inbox · Sinkbox')
  await press(page, 'Mark seen')
  await titleOf(page).toBe('inbox · Sinkbox')
})

test('what arrives out of sight gets a cue', async ({ page, sinkbox }) => {
  const [box, other] = [await sinkbox.sandbox(), await sinkbox.sandbox({ name: 'other' })]
  await sendMany(box, 30)
  await show(page, sinkbox, (await box.effects())[0])
  await page.getByRole('option', { name: 'Mail 1.' }).waitFor()
  expect(await page.getByRole('button', { name: 'new below' }).count()).toBe(0)
  await Promise.all([sendMail(box, { subject: 'Late' }), sendMail(other)])
  await page.getByRole('link', { name: 'other 1 1 new' }).waitFor()
  await press(page, '1 new below')
  await eventually(() => isInView(page.getByRole('option', { name: 'Late' }))).toBe(true)
  await page.getByRole('button', { name: 'new below' }).waitFor({ state: 'detached' })
})

test('deleting one and clearing a search hide mail, and leave the verdict', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  for (const subject of ['One', 'Refund a', 'Refund b', 'Kept']) await sendMail(box, { subject, text: 'Hi' })
  await post(box, '/refund')
  await show(page, sinkbox, (await box.effects())[0])
  await press(page, 'Delete')
  await rowCount(page).toBe(4)
  await open(page, sinkbox, { sandbox: box.id, q: 'refund' })
  await press(page, 'Clear 2 mails')
  await rowCount(page).toBe(1)
  await open(page, sinkbox, { sandbox: box.id })
  await eventually(() => rowsOf(page)).toEqual([expect.stringContaining('Kept'), expect.stringContaining('webhook')])
  await box.expectCount(email(), 4)
  await page.getByLabel('Deleted').check()
  await page.getByRole('option', { name: 'One' }).click()
  await press(page, 'Restore')
  await eventually(() => page.getByText('deleted', { exact: true }).count()).toBe(2)
})

test('a row from another day has its date', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await sendMail(box)
  await box.clock.advance('3d')
  await sendMail(box)
  await open(page, sinkbox, { sandbox: box.id })
  await eventually(() => rowsOf(page)).toEqual([
    expect.stringMatching(/#1 · \d\d:\d\d:\d\d$/),
    expect.stringMatching(/#2 · [A-Z][a-z]{2} \d/),
  ])
})

test('every sandbox can be reached, and found by its name', async ({ page, sinkbox }) => {
  for (let number = 1; number <= 450; number++) await sinkbox.sandbox({ name: `checkout case ${number}.` })
  await page.goto(sinkbox.url)
  await page.getByLabel('Find a test').fill('CASE 7.')
  await page.getByRole('link', { name: 'case 7.' }).click()
  await page.getByRole('heading', { name: 'checkout case 7.' }).waitFor()
  await page.getByLabel('Find a test').fill('')
  for (const _ of [1, 2]) await page.getByRole('button', { name: 'Show more' }).click()
  await page.getByRole('link', { name: 'case 1.' }).waitFor()
})

test('a 600 px mail fits at 1280 px, has a full size, and shows its recipients apart', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const html = '<table width="600" height="2000"><tr><td>Receipt</td></tr></table>'
  await sendMail(box, { html, to: 'Ann Lee <ann@example.test>', cc: 'Cy <cy@example.test>', bcc: 'audit@example.test' })
  await page.setViewportSize({ width: 1280, height: 720 })
  await show(page, sinkbox, await lastOf(box))
  expect(await detailsOf(page).innerText()).toMatch(
    /To\s+Ann Lee <ann@example.test>\s+Cc\s+Cy <cy@example.test>\s+Bcc\s+audit@example.test/,
  )
  const frame = page.locator('iframe')
  expect((await frame.boundingBox()).width).toBeGreaterThan(640)
  await press(page, 'Full size')
  await eventually(async () => (await frame.boundingBox()).width).toBeGreaterThan(1200)
  expect((await frame.boundingBox()).height).toBeGreaterThan(540)
})

test('the checks show in the pane, and links are tried only when asked', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const { url, requests } = await startApp(() => ({ status: 404 }))
  await sendMail(box, {
    html: `<div style="display:flex"><a href="${url}/gone">a</a><a href="https://shop.test/">b</a></div>`,
  })
  await show(page, sinkbox, await lastOf(box), { tab: 'Checks' })
  await panelText(page).toMatch(/display:flex unsupported in \d+.*caniemail\.com/s)
  expect(requests).toEqual([])
  await press(page, 'Check links')
  await panelText(page).toMatch(/broken.*404.*unknown.*not tried/s)
})

test('on a phone, closing a mail or going back leads to the list', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await sendMany(box, 100)
  await page.setViewportSize({ width: 390, height: 760 })
  await open(page, sinkbox, { sandbox: box.id })
  const newest = page.getByRole('option', { name: 'Mail 100.' })
  for (const leave of [() => press(page, 'Close the details'), () => page.goBack()]) {
    await newest.click()
    await detailsOf(page).getByRole('heading', { name: 'Mail 100.' }).waitFor()
    await leave()
    await detailsOf(page).waitFor({ state: 'detached' })
    expect(await isInView(newest)).toBe(true)
    expect(page.url()).toBe(`${sinkbox.url}/#sandbox=${box.id}`)
  }
})

test('a picture shows whatever its cid, and a named inline text is an attachment', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const picture = (cid) => ({
    cid,
    filename: 'a.svg',
    content: '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33"/>',
  })
  await sendMail(box, {
    html: '<img alt="one" src="cid:logo%40shop"><img alt="two" src="cid:my logo">',
    attachments: [
      picture('logo@shop'),
      picture('my logo'),
      { filename: 'notes.txt', content: 'Apart', contentDisposition: 'inline' },
    ],
  })
  await show(page, sinkbox, await lastOf(box))
  for (const alt of ['one', 'two'])
    await eventually(async () => (await page.frameLocator('iframe').getByAltText(alt).boundingBox())?.width).toBe(33)
  await tab(page, 'Attachments').then(() => panelText(page).toContain('notes.txt'))
  await tab(page, 'Text').then(() => panelText(page).toMatch(/^We refunded \$40\.00\.\s*$/))
})

test('an open thread of texts stays up to date, and in view', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  for (let number = 1; number <= 30; number++) await text(box, { body: `Text ${number}.` })
  await show(page, sinkbox, (await box.effects())[14], { q: '"Text 15."' })
  const bubble = (words) => page.getByRole('listitem').filter({ hasText: words })
  await eventually(() => isInView(bubble('Text 15.'))).toBe(true)

  const sendAt = new Date(Date.now() + 3_600_000)
  const { sid } = await text(box, {
    body: 'Soon',
    from: undefined,
    messagingServiceSid: SERVICE,
    scheduleType: 'fixed',
    sendAt,
  })
  await eventually(() => bubble('Soon').innerText()).toContain('scheduled')
  await box.twilio.client(twilio).messages(sid).update({ status: 'canceled' })
  await eventually(() => bubble('Soon').innerText()).toContain('canceled')
  await box.twilio.receive({ from: ANN, to: SHOP, body: '', mediaUrls: ['https://shop.test/crack.png'] })
  await eventually(() => isInView(bubble('crack.png'))).toBe(true)
  await panelText(page).not.toContain('(no text)')
})

test('a template shows its data, Slack its name and links, and a charge its present state', async ({
  page,
  sinkbox,
}) => {
  const box = await sinkbox.sandbox({ world: busyWorld })
  await resendOf(box).emails.send({
    from: 'shop@example.test',
    to: 'ann@example.test',
    template: { id: 'welcome', variables: { plan: 'gold' } },
  })
  await show(page, sinkbox, await lastOf(box))
  await panelText(page).toContain('"plan": "gold"')
  await page.getByRole('option', { name: 'Template welcome' }).waitFor()

  await post(box, '/services/T0/B0/x', '{"text":"See <https://shop.test/1182|the order>"}', {
    'content-type': 'application/json',
  })
  await show(page, sinkbox, await lastOf(box))
  await page.getByRole('option', { name: /Slack.*See the order/ }).waitFor()
  await detailsOf(page).getByRole('heading', { name: 'Slack message' }).waitFor()
  await detailsOf(page).getByRole('link', { name: 'https://shop.test/1182' }).waitFor()

  await stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount: 4000 })
  await show(page, sinkbox, await lastOf(box), { q: 'amount:$40' })
  await page.getByText('$40.00 refunded').waitFor()
  await stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount: 1000 })
  await page.getByText('$50.00 refunded').waitFor()
})
