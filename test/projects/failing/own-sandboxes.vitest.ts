import { webhook } from 'sinkbox'
import { test as base } from 'sinkbox/vitest'
import { describe } from 'vitest'
import { call, duplicateLate } from './traffic.js'

const test = base.extend({
  second: async ({ sinkbox }, use) => use(await sinkbox.sandbox()),
})

describe.concurrent('at the same time', () => {
  let broken: () => void
  const hasBroken = new Promise<void>((resolve) => {
    broken = resolve
  })

  test('passes: beside a test that fails', async ({ sinkbox }) => {
    const box = await sinkbox.sandbox()
    await hasBroken
    await call(box)
    await box.expectOne(webhook())
  })

  test('fails: with only the sinkbox fixture', async ({ sinkbox, onTestFinished }) => {
    onTestFinished(broken)
    await duplicateLate(await sinkbox.sandbox())
  })
})

test('fails: in a second sandbox', async ({ box, sinkbox }) => {
  await call(box)
  await duplicateLate(await sinkbox.sandbox())
})

test("fails: in a fixture's sandbox", ({ second }) => duplicateLate(second))

test('fails: in the box', ({ box }) => duplicateLate(box))

test('fails: by an assertion that the close would repeat', async ({ box }) => {
  await duplicateLate(box)
  await box.expectOne(webhook())
})

test('passes: having caught the failure of a close', async ({ sinkbox, expect }) => {
  const box = await sinkbox.sandbox()
  await duplicateLate(box)
  await expect(box.close()).rejects.toThrow('a later effect broke it')
})

test('fails twice: on a retry as well', { retry: 1 }, async ({ sinkbox }) => duplicateLate(await sinkbox.sandbox()))

test('passes: on a retry that behaves', { retry: 1 }, async ({ sinkbox, task }) => {
  const box = await sinkbox.sandbox()
  await (task.result?.retryCount === 0 ? duplicateLate(box) : call(box))
})

test('fails twice: for two causes', async ({ box }) => {
  await duplicateLate(box)
  throw new Error('Another cause')
})

describe('under aroundEach', () => {
  test.aroundEach(async (runTest, { box }) => {
    await runTest()
    await duplicateLate(box)
  })

  test('fails: after the body', ({ box }) => box.expectNone({ kind: 'email' }))
})
