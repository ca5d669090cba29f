import { start } from 'sinkbox'
import { expect } from 'vitest'
import { eventually, open, rowsOf, test } from '../support/browser.ts'
import { post, sendMail } from '../support/clients.ts'

test('no letter is lost at any speed of typing', { timeout: 90_000 }, async ({ page, sinkbox }) => {
  await page.goto(sinkbox.url)
  const field = page.getByRole('searchbox')
  for (const delay of [120, 290, 310, 330, 420]) {
    await field.fill('')
    await field.pressSequentially('to:ann@example.test', { delay })
    await eventually(() => page.url()).toContain('q=to%3Aann%40example.test')
    expect(await field.inputValue()).toBe('to:ann@example.test')
  }
})

test('a search finds what a person means', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await sendMail(box, { html: '<a href="https://shop.test/r?a=1&amp;b=2">Receipt</a>' })
  await sendMail(box, { from: 'news@paper.test', to: 'joann@example.test', subject: 'Hello', text: 'Hi' })
  await post(box, '/paid', '{}')
  const searches = {
    'subject:refund': [1],
    'subject:REF': [1],
    'from:shop': [1],
    'to:ann': [1, 2],
    'to:ann@example.test': [1],
    '-kind:webhook': [1, 2],
    '-to:joann': [1, 3],
    'https://shop.test/r?a=1&b=2': [1],
    [box.webhook.url('/paid')]: [3],
  }
  for (const [q, seqs] of Object.entries(searches)) {
    await open(page, sinkbox, { sandbox: box.id, q })
    await page.reload()
    await eventually(async () => [q, (await rowsOf(page)).map((row) => Number(/#(\d+) ·/.exec(row)[1]))]).toEqual([
      q,
      seqs,
    ])
  }
})

test('a search for a kind that the server lacks says so, and stays live', async ({ page }) => {
  await using sinkbox = await start({ sinks: ['mail'] })
  await open(page, sinkbox, { q: 'kind:refund' })
  await eventually(() => page.getByRole('alert').innerText()).toContain('runs no sink that captures "refund"')
  expect(await page.getByRole('status').innerText()).toBe('Live')
})
