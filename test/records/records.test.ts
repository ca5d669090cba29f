import { record } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, expect } from 'vitest'

const WORLD = {
  records: {
    orders: [
      { id: '1182', number: 'A', status: 'paid', total: 40 },
      { id: 7, number: 'B', status: 'shipped', total: 9 },
      { id: 'a b', number: 'C', status: 'paid', total: 100 },
    ],
  },
  recordRules: {
    orders: {
      unique: ['number'],
      actions: { cancel: { when: { status: ['paid', 'new'] }, set: { status: 'canceled' } } },
    },
  },
}

async function call(box, method, path, body?) {
  const response = await fetch(box.env.RECORDS_URL + path, {
    method,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  })
  const text = await response.text()
  return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) }
}

beforeEach(({ box }) => box.seed(WORLD))

test.for([
  ['', 'ABC'],
  ['?status=paid', 'AC'],
  ['?id=7&id=1182', 'AB'],
  ['?total[gte]=40&total[lt]=100', 'A'],
  ['?status[ne]=paid', 'B'],
  ['?sort=-total&limit=2&offset=1', 'AB'],
])('GET /orders%s lists %s', async ([query, numbers], { box }) => {
  expect((await call(box, 'GET', `/orders${query}`)).body.map(({ number }) => number).join('')).toBe(numbers)
  await box.expectOnly([])
})

test('a page says how many there are, and links to the next', async ({ box }) => {
  const { headers } = await call(box, 'GET', '/orders?limit=2')
  expect(headers.get('x-total-count')).toBe('3')
  expect(headers.get('link')).toBe('<?limit=2&offset=2>; rel="next"')
})

test('each write is an effect, with before and after', async ({ box }) => {
  const created = await call(box, 'POST', '/orders', '{"number":"D","ref":9007199254740993}')
  expect(created).toMatchObject({ status: 201, text: expect.stringContaining('9007199254740993') })
  expect((await call(box, 'PATCH', '/orders/a%20b', { total: 90 })).body).toEqual({
    id: 'a b',
    number: 'C',
    status: 'paid',
    total: 90,
  })
  expect((await call(box, 'PUT', '/orders/7', { number: 'B' })).body).toEqual({ id: 7, number: 'B' })

  await box.expectOnly([
    record({ collection: 'orders', action: 'create', id: created.body.id, before: { exists: false } }),
    record({ action: 'update', id: 'a b', before: { total: 100 }, after: { total: 90 } }),
    record({ action: 'update', id: 7, after: { status: { exists: false } } }),
  ])
})

test('a delete is real, and only a reset undoes it', async ({ box }) => {
  expect((await call(box, 'DELETE', '/orders/1182')).status).toBe(204)
  await box.expectChanges([{ collection: 'records.orders', id: '1182', change: 'removed' }])
  expect((await call(box, 'GET', '/orders/1182')).status).toBe(404)
  expect((await call(box, 'PUT', '/orders/1182', {})).status).toBe(404)
  expect((await call(box, 'POST', '/orders', { id: '1182' })).status).toBe(409)
  await box.expectOne(record({ action: 'delete', before: { status: 'paid' } }))
  await box.reset()
  expect((await call(box, 'GET', '/orders/1182')).body).toEqual(WORLD.records.orders[0])
})

test('an action needs its precondition, so a race has one winner', async ({ box }) => {
  const answers = await Promise.all([1, 2, 3].map(() => call(box, 'POST', '/orders/1182/cancel')))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409])
  await box.expectOne(record({ action: 'cancel', after: { status: 'canceled' } }))
  await box.expectCount(record({ outcome: 'refused', error: /status is "canceled", and must be "paid" or "new"/ }), 2)
})

test.for([
  { method: 'DELETE', path: '/orders/9999', status: 404, message: 'has the id "9999"' },
  { method: 'POST', path: '/order', body: {}, status: 404, message: 'Did you mean "orders"?' },
  { method: 'POST', path: '/orders/7/cancle', body: {}, status: 404, message: 'Did you mean "cancel"?' },
  { method: 'POST', path: '/orders', body: { number: 'A' }, status: 409, message: 'number must be unique' },
  { method: 'PATCH', path: '/orders/7', body: { number: 'A' }, status: 409, message: 'number must be unique' },
  { method: 'PATCH', path: '/orders/7', body: { id: 8 }, status: 400, message: 'cannot change' },
  { method: 'POST', path: '/orders', body: { id: {} }, status: 400, message: 'An id must be' },
  { method: 'GET', path: '/orders?staus=paid', status: 400, message: 'Did you mean "status"?' },
])('$method $path is a logged refusal', async ({ method, path, body, status, message }, { box }) => {
  expect(await call(box, method, path, body)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(message) } },
  })
  await box.expectOne({ outcome: 'refused', refusedBy: { exists: false } })
  await box.expectUnchanged()
})

test.for([
  { method: 'POST', path: '/orders', body: '[1]', status: 400, message: 'must be a JSON object' },
  { method: 'DELETE', path: '/orders', status: 405, message: 'does not take DELETE' },
])(
  '$method $path is refused, though a real backend might take it',
  async ({ method, path, body, status, message }, { box }) => {
    expect(await call(box, method, path, body)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(message) } },
    })
    await box.expectOne({ outcome: 'refused', refusedBy: 'sinkbox' })
    await expect(box.expectUnchanged()).rejects.toThrow("Can't tell what #1 record")
  },
)

test('a mistyped collection or action in a matcher is an error', async ({ box }) => {
  await expect(box.expectNone(record({ collection: 'order' }))).rejects.toThrow('Did you mean "orders"?')
  await expect(box.expectNone(record({ action: 'delte' }))).rejects.toThrow('Did you mean "delete"?')
})

test('a world must keep its own rules', async ({ box }) => {
  await expect(box.seed({ records: { orders: [{ id: 1, number: 'A' }] } })).rejects.toThrow(
    'records.orders[0]: number must be unique',
  )
  await expect(box.seed({ recordRules: { order: {} } })).rejects.toThrow('Did you mean "orders"?')
})

test('a change deep in a record must be listed, and a later seed does not hide it', async ({ box }) => {
  await box.seed({ records: { users: [{ id: 1, address: { city: 'A', zip: '1' } }] } })
  await call(box, 'PATCH', '/users/1', { address: { city: 'B' } })
  await box.seed({ recordRules: { users: { unique: ['email'] } } })
  const changed = (address) => [{ collection: 'records.users', change: 'changed', fields: { address } }]
  await expect(box.expectChanges(changed({ city: 'B' }), { timeoutMs: 0 })).rejects.toThrow(
    'address.zip: "1" → (absent)',
  )
  await box.expectChanges(changed({ city: 'B', zip: { exists: false } }))
})

test.for([
  ['POST', '/orders', { toString: 1 }],
  ['POST', '/orders', [{ toString: 1 }]],
  ['PATCH', '/orders/1182', { toString: 1 }],
  ['PUT', '/orders/1182', ['1182']],
])('%s %s with the id %j is a 400, and on record', async ([method, path, id], { box }) => {
  expect((await call(box, method, path, { id })).status).toBe(400)
  await box.expectOne(record({ outcome: 'refused', error: /id/ }))
})
