import { describe } from 'node:test'
import { webhook } from 'sinkbox'
import { test } from 'sinkbox/node-test'
import { call, duplicateLate } from './traffic.js'

describe('at the same time', { concurrency: true }, () => {
  test('passes', async ({ sinkbox }) => {
    const box = await sinkbox.sandbox()
    await call(box)
    await box.expectOne(webhook())
  })

  test('fails', async ({ sinkbox }) => duplicateLate(await sinkbox.sandbox()))

  test('fails too', async ({ sinkbox }) => duplicateLate(await sinkbox.attach()))
})
