import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'
import { ORDER } from '../support/clients.ts'

/** Makes a sandbox with plain HTTP, and sends it one webhook. */
async function sandboxWithWebhook(url: string) {
  const { body } = await request(url).post('/api/sandboxes').send({ name: 'plain', world: ORDER }).expect(201)
  await fetch(`${body.env.WEBHOOK_URL}/a`)
  return `/api/sandboxes/${body.id}`
}

test('an assertion that holds passes, with its effects', async ({ sinkbox: { url } }) => {
  const at = await sandboxWithWebhook(url)
  const { body } = await request(url)
    .post(`${at}/expect`)
    .send({ match: { kind: 'webhook' } })
    .expect(200)
  expect(body).toMatchObject({ pass: true, effects: [{ seq: 1, path: '/a' }] })
})

test('an assertion that fails is a 200 that says why', async ({ sinkbox: { url } }) => {
  const at = await sandboxWithWebhook(url)
  const { body } = await request(url).post(`${at}/expect`).send({ only: [] }).expect(200)
  expect(body).toMatchObject({ pass: false, message: expect.stringContaining('left over') })
})

test('a close passes while the bounds hold, whatever failed before', async ({ sinkbox: { url } }) => {
  const at = await sandboxWithWebhook(url)
  await request(url)
    .post(`${at}/expect`)
    .send({ match: { kind: 'webhook' } })
    .expect(200)
  await request(url).post(`${at}/expect`).send({ only: [] }).expect(200)
  const { body } = await request(url).post(`${at}/close`).expect(200)
  expect(body).toMatchObject({ pass: true })
})

test('a deleted sandbox is gone', async ({ sinkbox: { url } }) => {
  const at = await sandboxWithWebhook(url)
  await request(url).post(`${at}/close`).expect(200)
  await request(url).delete(at).expect(204)
  await request(url).get(`${at}/effects`).expect(404)
})

test('a world with a mistake loads nothing', async ({ box }) => {
  await expect(box.seed({ payments: [...ORDER.payments, ...ORDER.payments] })).rejects.toThrow(
    'payments[1]: The id "pi_1182" is already in use.',
  )
  expect((await box.state()).payments).toEqual([])
})
