import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { cli } from '../support/cli.ts'
import { callerOf, makeMirror, tryMirror } from '../support/mirrors.ts'
import { startUpstream } from '../support/upstream.ts'
import { DESCRIPTION, DESK } from './desk.ts'

const SESSION = new URL('../cases/gitea-session.har', import.meta.url)
const PET = { type: 'object', required: ['name'], properties: { id: { type: 'integer' }, name: { type: 'string' } } }

function petShop(version, schema = PET) {
  const isOld = version === '2.0'
  const holding = isOld ? { schema } : { content: { 'application/json': { schema } } }
  const responses = { 200: { description: 'A pet.', ...holding } }
  const sent = isOld ? { parameters: [{ name: 'pet', in: 'body', schema }] } : { requestBody: holding }
  return {
    ...(isOld ? { swagger: version, basePath: '/api' } : { openapi: version, servers: [{ url: '/api' }] }),
    paths: { '/pets': { post: { ...sent, responses } }, '/pets/{petId}': { get: { responses } } },
  }
}

const headers = [
  { name: 'Authorization', value: 'Bearer tok_93hfuw8' },
  { name: 'Content-Type', value: 'application/json' },
]
const entry = (method, path, status, reply, sent?) => ({
  request: {
    method,
    url: `https://api.crm.test${path}`,
    headers,
    postData: sent && { mimeType: 'application/json', text: JSON.stringify(sent) },
  },
  response: { status, headers: [], content: { mimeType: 'application/json', text: JSON.stringify(reply) } },
})
const harOf = (entries) => ({ log: { entries } })

async function callerFor(box, { file }) {
  await box.seed({ mirrors: { crm: file } })
  return callerOf(box)
}

test.for(['2.0', '3.0.3', '3.1.0'])('a description of version %s makes a mirror', async (version, { box }) => {
  const call = await callerFor(box, await makeMirror([petShop(version)]))
  const { body } = await call('POST /api/pets', { name: 'Rex' })
  expect((await call(`GET /api/pets/${body.id}`)).body).toEqual({ id: 1, name: 'Rex' })
  expect((await call('POST /api/pets', {})).status).toBe(400)
})

test('what may write is a guess, whatever its method or its shape suggests', async () => {
  const pet = { $ref: '#/components/schemas/Pet' }
  const { paths, ...rest } = petShop('3.1.0', pet)
  const { post, get } = { ...paths['/pets'], ...paths['/pets/{petId}'] }
  const doubtful = {
    '/deletePet': { get },
    '/pets/{id}/retire': { get: { ...get, operationId: 'voidPet' } },
    '/list': { post: { ...post, operationId: 'createList' } },
    '/pets/{id}/deletions': { post: { ...post, operationId: 'erasePet', responses: { 201: get.responses[200] } } },
    '/owners/{owner}/pets/{id}': { delete: get },
  }
  const owners = {
    '/owners': { post: { responses: {} } },
    '/owners/{owner}': { delete: { responses: {} } },
    '/owners/{owner}/pets': { post },
  }
  const tools = ['list_delete', 'get_pet_then_purge'].map((name) => ({ name }))
  const { file } = await makeMirror([
    { ...rest, paths: { ...paths, ...owners, ...doubtful }, components: { schemas: { Pet: PET } } },
    { tools },
  ])

  const guessed = Object.entries(file.routes).flatMap(([name, { does }]) =>
    does === 'guess' ? name.split(' ')[1] : [],
  )
  expect(guessed).toEqual(['/owners/{owner}/pets', ...Object.keys(doubtful), ...tools.map(({ name }) => name)])
})

test('an action is learned from traffic, unless it names a second record', async () => {
  const { file } = await makeMirror([
    harOf([
      ...[1, 2, 3].map((id) => entry('POST', '/people', 201, { id, status: 'active' }, {})),
      entry('GET', '/people/2', 200, { id: 2, status: 'active' }),
      entry('POST', '/people/1/merge', 200, { id: 1, status: 'merged' }, { other: 2 }),
      entry('POST', '/people/3/suspend', 200, { id: 3, status: 'suspended' }, {}),
    ]),
  ])
  const routeOf = (verb) => Object.entries(file.routes).find(([name]) => name.endsWith(verb))[1]
  expect([routeOf('merge'), routeOf('suspend')]).toMatchObject([
    { does: 'guess' },
    { does: 'action', set: { status: 'suspended' } },
  ])
})

test('the command says what it did not understand, and keeps a file that is there', async () => {
  const { stdout, path } = await makeMirror([DESCRIPTION])
  expect(stdout).toMatch(/Understood 11 of 13 operations.*POST \/tickets\/\{id\}\/frobnicate/s)
  expect(await tryMirror([DESCRIPTION], [], dirname(path))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  })
})

test("the example's mirror is the one that its description makes", async () => {
  const example = (name) => new URL(`../../examples/refund-agent/${name}`, import.meta.url)
  const { file } = await makeMirror([example('shop.openapi.yaml')])
  expect(JSON.parse(readFileSync(example('shop.mirror.json'), 'utf8'))).toEqual({ ...file, name: 'shop' })
})

test('a remote $ref is reported, and never fetched', async () => {
  const { url, requests } = await startUpstream((_request, response) => response.end('{}'))
  const { stdout } = await makeMirror([petShop('3.1.0', { $ref: `${url}/pet.json` })])
  expect(stdout).toContain(`${url}/pet.json`)
  expect(requests).toEqual([])
})

test.for([
  ['openapi: 3.0.0\npaths:\n  /a: [\n', /source-0: .* at line 4/],
  ['{"name": "a package"}', /source-0: It is not an OpenAPI/],
  ['', /source-0/],
  ['{"log": {"entries": 7}}', /source-0: .*entries/],
])('%j is refused with the place', async ([text, message]) => {
  expect(await tryMirror([text])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
})

test('a recording alone teaches statuses, counters, defaults and unique fields', async ({ box }) => {
  const call = await callerFor(box, await makeMirror([SESSION]))
  const repo = await call('POST /api/v1/user/repos', { name: 'site' })
  const issues = `/api/v1/repos/${repo.body.owner.login}/site/issues`
  await call(`POST ${issues}`, { title: 'One' })

  expect(await call(`POST ${issues}`, { title: 'Two' })).toMatchObject({
    status: 201,
    body: { number: 2, state: 'open' },
  })
  expect((await call('POST /api/v1/user/repos', { name: 'site' })).status).toBe(409)
})

test('no credential and no personal value of a recording is in the mirror', async () => {
  const sent = { name: 'Wilhelmina Quist', email: 'wq@private.test' }
  const person = {
    id: 48213,
    ...sent,
    phone: '+14155550177',
    city: 'tromso',
    login: 'wquist',
    credit: { wquist: 3 },
    api_key: 'k_55aa66bb',
    status: 'active',
  }
  const entries = [
    entry('POST', '/people', 201, person, sent),
    entry('GET', '/people/48213?token=q_77cc88dd', 200, person),
    entry('POST', '/people', 409, { message: 'Wilhelmina Quist (wq@private.test) exists' }, sent),
  ]
  const { text } = await makeMirror([harOf(entries)])
  expect(text).toContain('"active"')
  expect(text).not.toMatch(/93hfuw8|wilhelmina|quist|private\.test|4155550177|tromso|55aa66bb|77cc88dd|48213/i)
})

test('--check says how much agrees, and fails a mirror that has drifted', async () => {
  const { path, file } = await makeMirror([SESSION])
  const check = (mirror) => cli(['mirror', '--check', SESSION.pathname, mirror, '--min', '100'])
  expect(await check(path)).toMatchObject({ code: 0, stdout: expect.stringContaining('61 of 61') })

  const drifted = join(dirname(path), 'drifted.json')
  for (const route of Object.values(file.routes)) if (route.does === 'create') route.status = 200
  writeFileSync(drifted, JSON.stringify(file))
  expect(await check(drifted)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('the status is 200, and was 201'),
  })
})

test('an export is traffic too, and --world-out keeps the state that it read', async ({ box, sinkbox }) => {
  await box.seed(DESK)
  await callerOf(box)('GET /v1/tickets/2')
  await callerOf(box)('PATCH /v1/tickets/2', { status: 'open' })
  const { path } = await makeMirror([DESCRIPTION, await box.export()])
  const [session, world] = ['source-1', 'world.json'].map((name) => join(dirname(path), name))
  expect(await cli(['mirror', '--check', session, path, '--world-out', world])).toMatchObject({ code: 0 })

  expect(await cli(['mirror', '--check', session, path, '--world-out', path])).toMatchObject({ code: 2 })

  const { body } = await callerOf(await sinkbox.sandbox({ world }))('GET /v1/tickets/2')
  expect(body.data).toMatchObject({ title: 'Late mug', status: 'closed' })
})
