import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import * as sdk from 'sinkbox'
import { expect } from 'vitest'
import { world as busyWorld } from '../../examples/refund-agent/scenario.ts'
import { copyWith, panelText, show, test } from '../support/browser.ts'
import { post } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { openRequest } from '../support/sockets.ts'
import { variedRun } from '../support/varied-run.ts'

const run = (line, box) =>
  new Function('box', ...Object.keys(sdk), `return (async () => ${line})()`)(box, ...Object.values(sdk))

test('copy as assertion passes for every effect, here and in a new run', { timeout: 120_000 }, async ({
  page,
  sinkbox,
}) => {
  const [box, again] = [await sinkbox.sandbox({ world: busyWorld }), await sinkbox.sandbox({ world: busyWorld })]
  for (const each of [box, again]) await variedRun(each)
  const counted = []
  for (const effect of await box.effects()) {
    await show(page, sinkbox, effect)
    const line = await copyWith(page, 'Copy as assertion')
    for (const each of [box, again]) {
      const found = await run(line, each).catch(({ message }) => expect.fail(`${line}\n${message}`))
      expect(
        [found].flat().map(({ seq }) => seq),
        line,
      ).toContain(effect.seq)
    }
    if (!line.includes('expectOne')) counted.push(line)
  }
  // Only the effects that nothing steady tells apart need a count.
  expect(counted.filter((line) => !/twin|refunds?\(/.test(line))).toEqual([])
})

/** As when it is pasted into a terminal. */
async function paste(command, cwd) {
  const shell = spawn('sh', { cwd, stdio: ['pipe', 'ignore', 'inherit'], timeout: 10_000 })
  shell.stdin.end(command)
  expect(await once(shell, 'exit')).toEqual([0, null])
}

const bare =
  (method, path, headers = []) =>
  async (box) =>
    (await openRequest(box, headers, { method, path })).answer()

test.for([
  {
    what: 'shell syntax',
    send: (box) =>
      post(box, "/a';b?q=$(touch pwned)", "@x'; touch pwned; '$(touch pwned)\n", { 'x-note': "'`touch pwned`" }),
  },
  { what: 'bytes', send: (box) => post(box, '/', Buffer.from([0, 27, 255])) },
  { what: 'a 190 kB body', send: (box) => post(box, '/', 'x'.repeat(190_000)) },
  { what: 'an odd query', send: (box) => post(box, '/?flag&a=b%20c&x=1&y=2&x=3', '') },
  { what: 'a HEAD', send: bare('HEAD', '/') },
  { what: 'few headers, one of them empty', send: bare('GET', '/', ['X-Empty:']) },
])('copy as curl repeats $what, and runs nothing else', async ({ send }, { page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  const cwd = scratchFolder()
  await send(box)
  await show(page, sinkbox, (await box.effects())[0])
  await paste(await copyWith(page, 'Copy as curl'), cwd)
  const [sent, again] = await Promise.all(
    (await box.effects()).map(async (effect) => {
      const { host: _host, connection: _connection, 'content-length': _length, ...headers } = effect.headers
      return {
        method: effect.method,
        target: effect.url.replace(/^http:..[^/]+/, ''),
        headers,
        body: await box.raw(effect),
      }
    }),
  )
  expect(again).toEqual(sent)
  expect(readdirSync(cwd)).toEqual([])
})

test('copy as curl hides a credential, and says so', async ({ page, sinkbox }) => {
  const box = await sinkbox.sandbox()
  await post(box, '/', '', { authorization: 'Bearer hunter2' })
  await show(page, sinkbox, (await box.effects())[0], { tab: 'Headers' })
  await panelText(page).toContain('Bearer [masked]')
  const command = await copyWith(page, 'Copy as curl')
  expect(command).toMatch(/^# Sinkbox has masked authorization\./)
  expect(command).not.toContain('hunter2')
})
