import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'
import { post } from '../support/clients.ts'

async function sendThree(box) {
  for (const path of ['/1', '/2', '/3']) await post(box, path)
}

test('a page of effects says where the next begins, and an empty "after" is none', async ({ box, sinkbox }) => {
  await sendThree(box)
  const { body } = await request(sinkbox.url).get(`/api/sandboxes/${box.id}/effects?after=&limit=2`).expect(200)
  expect(body).toMatchObject({ effects: [{ seq: 1 }, { seq: 2 }], next: 2 })
})

test('the last page of effects has no next', async ({ box, sinkbox }) => {
  await sendThree(box)
  const { body } = await request(sinkbox.url).get(`/api/sandboxes/${box.id}/effects?after=2`).expect(200)
  expect(body).toMatchObject({ effects: [{ seq: 3 }], next: null })
})

test('a query counts past its limit', async ({ box, sinkbox }) => {
  await sendThree(box)
  const { body } = await request(sinkbox.url)
    .post(`/api/sandboxes/${box.id}/query`)
    .send({ match: {}, limit: 1 })
    .expect(200)
  expect(body).toMatchObject({ effects: [{ seq: 1 }], total: 3 })
})
