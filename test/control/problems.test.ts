import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'

function expectProblem(response: request.Response, status: number, detail: string) {
  expect(response.body).toMatchObject({ status, detail: expect.stringContaining(detail) })
  expect(response.status, 'status').toBe(status)
  expect(response.headers['content-type'], 'content-type').toBe('application/problem+json')
}

test.for([
  { path: '/expect', body: '{"match":', detail: 'Not valid JSON' },
  { path: '/expect', body: {}, detail: 'Give either "match" or "only"' },
  { path: '/expect', body: { match: {}, timeout: 1 }, detail: 'Did you mean "timeoutMs"?' },
  {
    path: '/expect',
    body: { match: {}, count: { mni: 1 } },
    detail: 'count: Unknown field "mni". Did you mean "min"?',
  },
  { path: '/expect', body: { match: {}, count: { min: 2, max: 1 } }, detail: '"min" is more than "max"' },
  { path: '/expect', body: { match: {}, count: '1' }, detail: 'count: Expected a whole number' },
  { path: '/expect', body: { match: {}, ordered: true }, detail: '"ordered" goes with "only"' },
  {
    path: '/expect',
    body: { only: [{}, { kind: 'refund', amount: 40 }] },
    detail: 'only[1].amount: 40 is a bare number',
  },
  { path: '/query', body: {}, detail: 'match: ' },
  { path: '/seed', body: { payments: [{ id: 'pi_1', ammount: '$1' }] }, detail: 'Did you mean "amount"?' },
  { path: '/seed', body: { payments: [{ amount: 100 }] }, detail: 'payments[0].amount: 100 is a bare number' },
  {
    path: '/seed',
    body: { payments: [{ amount: '$1', customer: 'cus_x' }] },
    detail: 'payments[0]: Unknown customer "cus_x"',
  },
])('POST $path refuses a body with $detail', async ({ path, body, detail }, { box, sinkbox }) => {
  expectProblem(await request(sinkbox.url).post(`/api/sandboxes/${box.id}${path}`).send(body), 400, detail)
})

test.for([
  { path: '/effects?afer=1', status: 400, detail: 'Did you mean "after"?' },
  { path: '/effects?limit=-1', status: 400, detail: 'limit: Expected a whole number' },
  { path: '/efects', status: 404, detail: 'Did you mean /api/sandboxes/:id/effects?' },
  { path: '/expect', status: 405, detail: 'takes POST' },
])('GET $path is a $status that names its cause', async ({ path, status, detail }, { box, sinkbox }) => {
  expectProblem(await request(sinkbox.url).get(`/api/sandboxes/${box.id}${path}`), status, detail)
})

test.for(['/API/health', '/api/health/', '/api/%68ealth', '/index.html', '/LICENSES.md'])(
  '%s is no route',
  async (path, { sinkbox }) => {
    expectProblem(await request(sinkbox.url).get(path), 404, `No route is at ${path}.`)
  },
)

test('a broken percent-escape in an id stands for itself', async ({ sinkbox }) => {
  expectProblem(await request(sinkbox.url).get('/api/sandboxes/%zz'), 404, 'No sandbox has the id "%zz".')
})

test('OPTIONS is refused, with the methods that the path takes', async ({ sinkbox }) => {
  expectProblem(await request(sinkbox.url).options('/api/sandboxes'), 405, 'takes POST or GET, not OPTIONS.')
})

test.for(['/api/health', '/'])('HEAD %s is refused', async (path, { sinkbox }) => {
  await request(sinkbox.url).head(path).expect(405)
})

test('a body over 64 MiB is refused', async ({ box, sinkbox }) => {
  const body = Buffer.alloc(64 * 1024 * 1024 + 1, ' ')
  const response = await request(sinkbox.url).post(`/api/sandboxes/${box.id}/query`).send(body)
  expectProblem(response, 413, 'The body is over 67108864 bytes.')
})
