import { chromium } from 'playwright-core'
import { start } from 'sinkbox'
import { test as base, expect } from 'vitest'
import { findChromium } from '../../scripts/chromium.ts'

const executablePath = findChromium()
if (!executablePath) {
  if (process.env.REQUIRE_BROWSER) throw new Error('The live view tests need Chromium, and none is on the PATH.')
  process.stderr.write('SKIPPED: the live view tests, because no Chromium is on the PATH or in CHROMIUM.\n')
}

/** Gives `page`, on a server of the test's own. The test fails if the page throws, or loads from elsewhere. */
export const test = base
  .extend({
    browser: [
      // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
      async ({}, use) => {
        const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] })
        await use(browser)
        await browser.close()
      },
      { scope: 'file' },
    ],
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async sinkbox({}, use) {
      await using sinkbox = await start()
      await use(sinkbox)
    },
    async page({ browser }, use) {
      const context = await browser.newContext({
        permissions: ['clipboard-read', 'clipboard-write'],
        viewport: { width: 1360, height: 800 },
      })
      const page = await context.newPage()
      const problems = []
      page.setDefaultTimeout(15_000)
      page.on('pageerror', (error) => problems.push(error.message))
      page.on(
        'response',
        (response) => /^(?:data:|http:\/\/127\.0\.0\.1:)/.test(response.url()) || problems.push(response.url()),
      )
      await use(page)
      await context.close()
      expect(problems).toEqual([])
    },
  })
  .skipIf(!executablePath)

export const open = (page, { url }, place) => page.goto(`${url}/#${new URLSearchParams(place)}`)
export const detailsOf = (page) => page.getByRole('region', { name: 'Details' })
export const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click()
export const panelText = (page) => eventually(() => page.getByRole('tabpanel').innerText())
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

/** Opens an effect, and waits until the details are its own. */
export async function show(page, sinkbox, { sandbox, id, seq }, place = {}) {
  await open(page, sinkbox, { sandbox, item: id, ...place })
  await detailsOf(page)
    .getByText(new RegExp(`· #${seq}$`))
    .waitFor()
}

export const eventually = (read) => expect.poll(read, { timeout: 15_000 })
export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText())
export const rowsOf = async (page) =>
  (await page.getByRole('option').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))

export async function copyWith(page, label) {
  await page.evaluate(() => navigator.clipboard.writeText('-'))
  await page.getByRole('button', { name: label }).click()
  await eventually(() => clipboardOf(page)).not.toBe('-')
  return clipboardOf(page)
}
