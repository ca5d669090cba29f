import { start } from 'sinkbox'
import request from 'supertest'
import { expect, test } from 'vitest'
import { curlHas, outputOf } from '../support/curl.ts'

async function docsOf(url: string, token = '') {
  const { text } = await request(url).get('/api/docs').set('authorization', `Bearer ${token}`).expect(200)
  return text
}

/** The commands of the first steps, as a reader would copy them. */
function commandsIn(page: string) {
  const section = /<section id="first-steps">.*?<\/section>/s.exec(page)?.[0] ?? ''
  return [...section.matchAll(/<pre>(.*?)<\/pre>/gs)].map(([, html]) =>
    html.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code)),
  )
}

test.skipIf(!curlHas('smtps') || process.platform === 'win32').for([
  { name: 'the defaults', options: {} },
  { name: 'a token', options: { token: 's3;cret' } },
  { name: 'STARTTLS', options: { smtpTls: 'starttls' } },
  { name: 'implicit TLS', options: { smtpTls: 'implicit' } },
])('the first steps work as printed, on a server with $name', async ({ options }) => {
  await using sinkbox = await start(options)
  const commands = commandsIn(await docsOf(sinkbox.url, options.token))
  // A verdict ends with no line break.
  const output = await outputOf('sh', ['-ec', commands.join('\necho\n')], { SINKBOX_TOKEN: options.token })
  const [asserted, closed] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(asserted).toMatchObject({ pass: true, effects: [{ provider: 'smtp', subject: 'Hello', warnings: [] }] })
  expect(closed).toMatchObject({ pass: true })
})

test('the first steps never print the token', async () => {
  await using sinkbox = await start({ token: 'sesame' })
  expect(await docsOf(sinkbox.url, 'sesame')).not.toContain('sesame')
})

test('a server with no mail sink has no first steps', async () => {
  await using sinkbox = await start({ sinks: ['webhook'] })
  expect(commandsIn(await docsOf(sinkbox.url))).toEqual([])
})
