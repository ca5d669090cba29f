// Takes the README's picture of the live view. With a folder as its argument, it takes every view in both themes.
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { start } from 'sinkbox'
import { showRuns } from '../examples/refund-agent/runs.ts'
import { findChromium } from './chromium.ts'

const folder = process.argv[2]
await using sinkbox = await start()
const busy = await showRuns(sinkbox, () => {})
const effects = await busy.effects()
const browser = await chromium.launch({ executablePath: findChromium() })
const ofKind = (kind: string) => `sandbox=${busy.id}&item=${effects.findLast((effect) => effect.kind === kind)?.id}`

async function shoot(path: string, hash: string, colorScheme: 'light' | 'dark', { width = 1360, click = '' } = {}) {
  const page = await browser.newPage({
    colorScheme,
    viewport: { width, height: 760 },
    deviceScaleFactor: folder ? 1 : 1.5,
  })
  await page.goto(`${sinkbox.url}/#${hash}`)
  await page.getByText('Live', { exact: true }).waitFor({ state: 'attached' })
  if (click) await page.getByText(click, { exact: true }).first().click()
  await page.waitForTimeout(400)
  await page.screenshot({ path })
  await page.close()
}

if (!folder) await shoot('docs/live-view.png', ofKind('email'), 'light')
for (const theme of folder ? (['light', 'dark'] as const) : []) {
  const file = (name: string) => join(folder ?? '', `${name}-${theme}.png`)
  for (const kind of ['email', 'sms', 'webhook', 'refund', 'record']) await shoot(file(kind), ofKind(kind), theme)
  await shoot(file('failure'), '', theme, { click: 'Assertion failed' })
  await shoot(file('empty'), 'sandbox=default', theme)
  await shoot(file('faults'), 'sandbox=default', theme, { click: 'Faults' })
  await shoot(file('narrow'), `sandbox=${busy.id}`, theme, { width: 390 })
  await shoot(file('narrow-mail'), ofKind('email'), theme, { width: 390 })
}
await browser.close()
