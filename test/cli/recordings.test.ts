import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { busyRun, world } from '../support/busy-run.ts'
import { cli } from '../support/cli.ts'
import { post, sendMail, stripeOf } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'

async function exported(box) {
  const file = join(scratchFolder(), 'run.jsonl')
  writeFileSync(file, await box.export())
  return file
}

describe('a run that the CLI exported', () => {
  let recording = ''

  // It is made once, within the first test, since its app and its process end with a test.
  beforeEach(async ({ sinkbox }) => {
    if (recording) return
    const box = await sinkbox.sandbox({ world })
    await busyRun(box)
    recording = (await cli(['export', '--url', sinkbox.url, '--sandbox', box.id])).stdout
  })

  function replay(text) {
    const file = join(scratchFolder(), 'run.jsonl')
    writeFileSync(file, text)
    return cli(['replay', file])
  }

  test('holds no credentials', () => {
    expect(recording).toContain('pi_1182')
    expect(recording).not.toMatch(/sk_test_[0-9a-f]{32}|Basic \w/)
  })

  test('replays, even with a BOM and CRLF', async () => {
    expect(await replay(`\ufeff${recording.replaceAll('\n', '\r\n')}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('every outcome is the same'),
    })
  })

  test('reports an outcome that differs', async () => {
    expect(await replay(recording.replace('$100.00', '$50.00'))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('outcome: accepted → refused: Refund amount ($40.00)'),
    })
  })

  test('is refused when it is cut short', async () => {
    expect(await replay(recording.split('\n').slice(0, 4).join('\n'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('incomplete'),
    })
  })

  test('is refused in a newer format', async () => {
    expect(await replay(recording.replace('"version":1', '"version":2'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('format version 2'),
    })
  })
})

async function usualRun(sinkbox) {
  const box = await sinkbox.sandbox({ world })
  for (const path of ['/1', '/2', '/3']) await post(box, path)
  await sendMail(box)
  await stripeOf(box).refunds.create({ charge: 'ch_1182' })
  return box
}

test('diff finds two equal runs the same', async ({ sinkbox }) => {
  const a = await usualRun(sinkbox)
  const again = await usualRun(sinkbox)
  expect(await cli(['diff', await exported(a), await exported(again)])).toMatchObject({
    code: 0,
    stdout: 'The runs are the same.\n',
  })
})

test('diff shows what was added, missing, changed and reordered', async ({ sinkbox }) => {
  const a = await usualRun(sinkbox)
  const b = await sinkbox.sandbox({ world })
  for (const path of ['/2', '/3', '/1']) await post(b, path)
  await sendMail(b, { text: 'We refunded $4,000.00.' })
  await fetch(`${b.env.RECORDS_URL}/orders/1182`, { method: 'DELETE' })

  const { code, stdout } = await cli(['diff', await exported(a), await exported(b)])
  expect(code).toBe(1)
  expect(stdout.trimEnd().split('\n')).toEqual([
    '~ changed #4 → #4 email ann@example.test',
    '    text: We refunded $40.00. → We refunded $4,000.00.',
    '- missing #5 refund $100.00 of pi_1182   accepted',
    '+ added #5 record delete orders 1182   accepted',
    '↕ reordered #1 → #3 webhook POST /1',
  ])
})
