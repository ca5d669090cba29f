// Takes the README's picture of the live view. With a folder as its argument, it takes every view in both themes,
// and at a phone's width too.
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { start } from 'sinkbox'
import { showRuns } from '../examples/refund-agent/runs.ts'
import { findChromium } from './chromium.ts'

const folder = process.argv[2]
await using sinkbox = await start()
const busy = await showRuns(sinkbox, () => {})
const effects = await busy.effects()
const listing = (await (await fetch(`${sinkbox.url}/api/sandboxes`)).json()) as {
  sandboxes: { id: string; verdict: string }[]
}
const failed = listing.sandboxes.find(({ verdict }) => verdict === 'failed')?.id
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
const views = {
  ...Object.fromEntries(['email', 'sms', 'webhook', 'refund', 'record'].map((kind) => [kind, { hash: ofKind(kind) }])),
  checks: { hash: `${ofKind('email')}&tab=Checks` },
  full: { hash: `${ofKind('email')}&full=1` },
  list: { hash: `sandbox=${busy.id}` },
  failure: { hash: `sandbox=${failed}&why=${failed}-note-1` },
  empty: { hash: 'sandbox=default' },
  faults: { hash: 'sandbox=default', click: 'Faults' },
}
for (const [name, { hash, ...options }] of folder ? Object.entries(views) : []) {
  for (const theme of ['light', 'dark'] as const)
    for (const width of [1280, 390])
      await shoot(join(folder ?? '', `${name}-${theme}-${width}.png`), hash, theme, { ...options, width })
}
await browser.close()
