import { email, start } from 'sinkbox'
import { expect, onTestFinished } from 'vitest'
import { detailsOf, eventually, open, press, rowsOf, show, test } from '../support/browser.ts'
import { failureOf, NOW, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { freePorts } from '../support/ports.ts'

/** Each call of the result starts a server on the same port. */
async function starter() {
  const [port] = await freePorts(1)
  return async (options = {}) => {
    const sinkbox = await start({ port, ...options })
    onTestFinished(() => sinkbox.close().catch(() => {}))
    return sinkbox
  }
}

const statusOf = (page) => eventually(() => page.getByRole('status').innerText())

test('with --data, failures, steps and verdicts stay', async ({ page }) => {
  const [startAgain, data] = [await starter(), scratchFolder()]
  const sinkbox = await startAgain({ data })
  const [bad, good] = [await sinkbox.sandbox({ name: 'bad' }), await sinkbox.sandbox({ name: 'good' })]
  await sendMail(bad)
  await bad.step('second')
  await failureOf(bad.expectOne(email(), NOW))
  await sendMail(bad)
  await good.expectOnly([])
  await Promise.all([good.close(), bad.close()])
  await open(page, sinkbox, { sandbox: bad.id })
  await eventually(() => rowsOf(page)).toHaveLength(4)
  const rows = await rowsOf(page)

  await sinkbox.close()
  await statusOf(page).toBe('Reconnecting')
  await startAgain({ data })
  await statusOf(page).toBe('Live')
  expect(await rowsOf(page)).toEqual(rows)
  for (const name of ['passed good', 'failed bad']) await page.getByRole('link', { name }).waitFor()
})

test('a wrong token, or a new one, is asked for again', async ({ page }) => {
  const startAgain = await starter()
  const sinkbox = await startAgain({ token: 'old' })
  async function signIn(token) {
    await page.getByLabel('token').fill(token)
    await press(page, 'Open')
    await statusOf(page).toBe('Live')
    expect(page.url()).toBe(`${sinkbox.url}/#sandbox=default`)
  }
  await page.goto(`${sinkbox.url}/?token=wrong#sandbox=default`)
  expect(await page.getByRole('alert').innerText()).toBe('That token is wrong.')
  expect(page.url()).not.toContain('wrong')
  await signIn('old')
  await sinkbox.close()
  await startAgain({ token: 'new' })
  await page.getByText('The server has a new one').waitFor()
  await signIn('new')
})

test('nothing stale stays after a reset, a restart, or a change of sandbox while the server is down', async ({
  page,
}) => {
  const startAgain = await starter()
  const sinkbox = await startAgain()
  const box = await sinkbox.attach()
  await sinkbox.sandbox({ name: 'other' })
  const isGone = (words) => eventually(() => page.getByRole('main').innerText()).not.toContain(words)

  await sendMail(box, { subject: 'Before the restart' })
  await show(page, sinkbox, (await box.effects())[0])
  await sinkbox.close()
  await statusOf(page).toBe('Reconnecting')
  await page.getByRole('link', { name: 'other' }).click()
  await page.getByText('Waiting for the server').waitFor()
  await isGone('Before the restart')
  await page.goBack()

  const later = await (await startAgain()).attach()
  await statusOf(page).toBe('Live')
  await isGone('Before the restart')
  await sendMail(later, { subject: 'Before the reset' })
  await detailsOf(page).getByRole('heading', { name: 'Before the reset' }).waitFor()
  await later.reset()
  await isGone('Before the reset')
})
