import { webhook } from 'sinkbox'
import { test as base } from 'sinkbox/playwright'
import { call, duplicateLate } from './traffic.js'

const test = base.extend({
  second: async ({ sinkbox }, use) => use(await sinkbox.sandbox()),
})

test('passes: with a sandbox left open', async ({ sinkbox }) => {
  const box = await sinkbox.sandbox()
  await call(box)
  await box.expectOne(webhook())
})

test('fails: with only the sinkbox fixture', async ({ sinkbox }) => duplicateLate(await sinkbox.sandbox()))

test("fails: in a fixture's sandbox", ({ second }) => duplicateLate(second))

test('fails: by an assertion that the close would repeat', async ({ box }) => {
  await duplicateLate(box)
  await box.expectOne(webhook())
})
