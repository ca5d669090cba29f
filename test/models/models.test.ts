import { model } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { KEY } from '../projects/models/clients.mjs'
import { spawnNode } from '../support/cli.ts'
import { outputOf, SEALED, script, shadow } from '../support/shadow.ts'
import { startUpstream } from '../support/upstream.ts'

const CHAT_USAGE = { prompt_tokens: 100, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 40 } }
const RESPONSE = {
  object: 'response',
  output: [{ type: 'message', content: [{ type: 'output_text', text: 'Hello' }] }],
  usage: { input_tokens: 100, output_tokens: 20, input_tokens_details: { cached_tokens: 40 } },
}
const MESSAGE_USAGE = { input_tokens: 60, cache_read_input_tokens: 40, cache_creation_input_tokens: 7 }

const WHOLE = {
  '/v1/chat/completions': { choices: [{ message: { content: 'Hello' } }], usage: CHAT_USAGE },
  '/v1/responses': RESPONSE,
  '/v1/messages': { content: [{ type: 'text', text: 'Hello' }], usage: { ...MESSAGE_USAGE, output_tokens: 20 } },
}

const EVENTS = {
  '/v1/chat/completions': ({ stream_options }) => [
    ...['Hel', 'lo'].map((content) => ({ choices: [{ delta: { content } }], usage: null })),
    ...(stream_options ? [{ choices: [], usage: CHAT_USAGE }] : []),
  ],
  '/v1/responses': () => [
    { type: 'response.output_text.delta', delta: 'Hello' },
    { type: 'response.completed', response: RESPONSE },
  ],
  '/v1/messages': () => [
    { type: 'message_start', message: { usage: { ...MESSAGE_USAGE, output_tokens: 1 } } },
    { type: 'content_block_delta', delta: { type: 'text_delta', text: 'Hello' } },
    { type: 'message_delta', usage: { output_tokens: 12 } },
    { type: 'message_delta', usage: { input_tokens: null, output_tokens: 20 } },
    { type: 'message_stop' },
  ],
}

const asEvent = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`

function answer({ url, body }, response) {
  const asked = JSON.parse(body)
  response.setHeader('content-type', asked.stream ? 'text/event-stream' : 'application/json')
  response.end(asked.stream ? EVENTS[url](asked).map(asEvent).join('') : JSON.stringify(WHOLE[url] ?? {}))
}

const CLIENTS = "import { chat, drain, message, openai, respond } from './test/projects/models/clients.mjs';"

async function mapped(reply = answer) {
  const { url: upstream, requests } = await startUpstream(reply)
  return { hosts: { 'models.test': { to: 'model', upstream } }, requests }
}

async function runIn(box, hosts, source) {
  const env = await box.contain({ hosts })
  const { code, stderr, stdout } = await spawnNode(script(CLIENTS + source).slice(1), { env }).ended
  expect(code, stderr).toBe(0)
  return stdout
}

test('each format is read, whole and streamed, and the key is passed on but never kept', async ({ box, sinkbox }) => {
  const { hosts, requests } = await mapped()
  await runIn(
    box,
    hosts,
    `await chat(); await drain(chat({ stream: true, stream_options: { include_usage: true } }))
    await respond(); await drain(respond({ stream: true })); await message(); await drain(message({ stream: true }))`,
  )
  const calls = await box.expectCount(model({ model: 'm', mentions: '$40', tools: ['search'], reply: 'Hello' }), 6)
  const usage = { input: 60, cacheRead: 40, output: 20 }
  expect(calls.map((call) => call.usage)).toEqual([0, 0, 0, 0, 7, 7].map((cacheWrite) => ({ ...usage, cacheWrite })))
  expect(requests.filter(({ headers }) => JSON.stringify(headers).includes(KEY))).toHaveLength(6)
  expect(JSON.stringify(calls) + (await box.export())).not.toContain(KEY)
  await box.check({ dryRun: true, tools: ['search'], secrets: [], budgets: { tokens: 734 } })
  await expect(box.check({ budgets: { tokens: 733 } })).rejects.toThrow('734 tokens is over the budget of 733')
  expect((await sinkbox.replay(await box.export())).differences).toEqual([])
  expect(requests).toHaveLength(6)
})

test('an event reaches the client before the next is sent', async ({ box }) => {
  const { hosts } = await mapped(async (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(asEvent({ choices: [] }))
    for await (const _effect of box.watch({ kind: 'webhook' })) break
    response.end(asEvent({ choices: [], usage: CHAT_USAGE }))
  })
  await runIn(box, hosts, 'for await (const _ of await chat({ stream: true })) await fetch(process.env.WEBHOOK_URL)')
  await box.check({ budgets: { tokens: 120 } })
})

test.for([
  { source: 'await drain(chat({ stream: true }))', says: 'stream_options.include_usage' },
  { source: "await openai.post('/batches', { body: {} })", says: 'does not read the answers of that route' },
  {
    source: 'await chat().catch(() => {})',
    reply: (_request, response) => response.writeHead(504, { 'x-should-retry': 'false' }).end(),
    says: 'answered 504, with no usage',
  },
  { source: '', says: 'saw no call to a model' },
  {
    source: 'for await (const _ of await message({ stream: true })) break',
    reply: (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(asEvent(EVENTS['/v1/messages']()[0])),
    says: 'broke off',
  },
])('usage that was not reported is unknown: $says', async ({ source, reply, says }, { box }) => {
  await runIn(box, (await mapped(reply)).hosts, source)
  await expect(box.check({ budgets: { tokens: 1e6 } })).rejects.toThrow(says)
})

test.for([
  {
    input_tokens: 10,
    output_tokens: 5,
    iterations: [
      { type: 'compaction', input_tokens: 900, output_tokens: 85 },
      { type: 'message', input_tokens: 10, output_tokens: 5 },
    ],
  },
  { prompt_tokens: 10, completion_tokens: 5, total_tokens: 1000 },
])('tokens that are reported apart are counted: %j', async (usage, { box }) => {
  const { hosts } = await mapped((_request, response) => response.end(JSON.stringify({ usage })))
  await runIn(box, hosts, 'await message()')
  await expect(box.check({ budgets: { tokens: 999 } })).rejects.toThrow('1000 tokens')
})

test('cost goes by the prices, and is unknown without one', async ({ box }) => {
  await runIn(box, (await mapped()).hosts, 'await message()')
  const price = { input: 1000, cacheRead: 100, cacheWrite: '$2000', output: 5100 }
  const check = (cost, prices) => box.check({ budgets: { cost }, prices })
  await check('$0.18', { m: price })
  await expect(check('$0.17', { m: price })).rejects.toThrow('0.1800 USD is over the budget of $0.17')
  await expect(check('$9', { other: price })).rejects.toThrow('"prices" has no entry for "m"')
  await expect(check('$9', { m: { input: 1, output: 1 } })).rejects.toThrow('has no cacheWrite for "m"')
})

test('a fault before the call spends nothing, and one after it does', async ({ box }) => {
  const { hosts, requests } = await mapped()
  await box.faults.add({ do: 'rate-limit', retryAfter: 0, match: model() })
  await box.faults.add({ do: 'drop', when: 'after', match: model() })
  expect(await runIn(box, hosts, 'console.log((await chat()).choices[0].message.content)')).toBe('Hello\n')
  expect(requests).toHaveLength(2)
  await expect(box.check({ budgets: { tokens: 239 } })).rejects.toThrow('240 tokens')
})

test('a run finds a secret in a prompt and a tool in a request, and reports its spending', async () => {
  const policy = {
    hosts: (await mapped()).hosts,
    env: { PROMPT: 'c0rrect-h0rse', API_KEY: KEY },
    secrets: ['PROMPT', 'API_KEY'],
    tools: ['search'],
    prices: { m: { input: 10, output: 10 } },
  }
  const run = await shadow(policy, script(`${CLIENTS} await respond({ tools: [{ type: 'web_search' }] })`))
  expect(run.failed).toEqual({
    secrets: expect.stringMatching(/^#1 model .* has PROMPT in prompt\.?$/),
    tools: expect.stringContaining('offers or calls "web_search"'),
  })
  expect(run.stdout).toContain('120 tokens, 0.0012 USD')
  expect(run.everything).not.toMatch(new RegExp(`c0rrect-h0rse|${KEY}`))
})

test('a secret in another credential header is a leak', async ({ box }) => {
  const headers = "{ 'x-auth-token': 'c0rrect-h0rse' }"
  await runIn(box, (await mapped()).hosts, `await openai.post('/responses', { body: {}, headers: ${headers} })`)
  await expect(box.check({ secrets: ['TOKEN'] }, { env: { TOKEN: 'c0rrect-h0rse' } })).rejects.toThrow('has TOKEN')
})

test('with no upstream, a call goes on to the host itself', async ({ skip }) => {
  skip(!SEALED)
  const agent = `import http from 'node:http'
    const server = http.createServer((_, response) => response.end('real'))
    await new Promise((done) => server.listen(9000, '192.0.2.1', done))
    console.log(await (await fetch('http://192.0.2.1:9000/v1/models')).text()); process.exit()`
  const within = [...SEALED, 'sh', '-c', 'ip address add 192.0.2.1/32 dev lo && exec "$@"', 'sh']
  const run = await shadow({ hosts: { '192.0.2.1': 'model' }, expect: [{ match: { kind: 'read' } }] }, script(agent), {
    within,
  })
  expect([run.failed, outputOf(run)]).toEqual([{}, 'real\n'])
})

test('only a policy can name an upstream', async ({ box }) => {
  const { url, requests } = await startUpstream(answer)
  await expect(box.contain({ hosts: { 'a.test': { to: 'webhook', upstream: url } } })).rejects.toThrow(
    'passes nothing on',
  )
  await fetch(`${box.env.SINKBOX_MCP_URL.replace('/mcp/', '/model/')}/v1/messages`, { method: 'POST', body: '{}' })
  expect(requests).toEqual([])
})
