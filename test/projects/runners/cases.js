const assert = require('node:assert')
const { mkdtempSync, readFileSync, rmSync } = require('node:fs')
const { tmpdir } = require('node:os')
const { join } = require('node:path')
const { codeOf, email, webhook } = require('sinkbox')

const call = (box, path = '/a') => fetch(box.webhook.url(path), { method: 'POST', body: '{"n":[1]}' })

async function duplicateLate(box) {
  await call(box)
  await box.expectOne(webhook())
  await call(box)
}

exports.call = call
exports.duplicateLate = duplicateLate

/** A case whose name starts with "fails" must fail, once, and with the words in its quotes. */
exports.withBox = {
  async 'passes: a mail, a webhook and a saved world'(box) {
    const body = JSON.stringify({ from: 'a@shop.test', to: box.address(), subject: 'Hi', text: 'Your code is 493817' })
    await fetch(`${box.env.RESEND_BASE_URL}/emails`, {
      method: 'POST',
      body,
      headers: { authorization: 'Bearer re_1' },
    })
    await call(box)
    const [mail] = await box.expectOnly([email({ subject: /^H/ }), webhook({ json: { n: [1] } })])
    assert.equal(codeOf(mail), '493817')
    const dir = mkdtempSync(join(tmpdir(), 'sinkbox-world-'))
    assert.match(readFileSync(await box.saveWorld('a', { dir }), 'utf8'), /"version"/)
    rmSync(dir, { recursive: true })
    for await (const effect of box) return assert.equal(effect.kind, 'email')
  },
  async 'fails "a later effect broke it": a late duplicate'(box) {
    await duplicateLate(box)
  },
  async 'fails "Expected exactly 1 webhook, found 2": a late duplicate that the test itself finds'(box) {
    await duplicateLate(box)
    await box.expectOne(webhook())
  },
  async 'fails "Expected exactly 1 email, found 0": in less time than an assertion would wait'(box) {
    await box.expectOne(email())
  },
}

/** These run at the same time, where the runner can do that. */
exports.withSinkbox = {
  async 'fails "a later effect broke it": a late duplicate in a sandbox that the test made'(sinkbox) {
    await duplicateLate(await sinkbox.sandbox())
  },
  async 'passes: a sandbox that the test made and left open'(sinkbox) {
    const box = await sinkbox.sandbox()
    await box.expectNone(email(), { quietMs: 200 })
    await call(box)
    await box.expectOne(webhook())
  },
  async 'passes: a close whose failure the test caught'(sinkbox) {
    const box = await sinkbox.sandbox()
    await duplicateLate(box)
    await assert.rejects(box.close(), /a later effect broke it/)
  },
}

exports.withExpect = {
  async 'passes: toHaveSent, with a count and with not'(box, expect) {
    await Promise.all([call(box), call(box), call(box, '/b')])
    await expect(box).toHaveSent(webhook({ path: '/b' }))
    await expect(box).toHaveSent(webhook({ path: '/a' }), { count: 2 })
    await expect(box).not.toHaveSent(email())
  },
  async 'fails "Expected exactly 1 webhook, found 2": two are not one'(box, expect) {
    await Promise.all([call(box), call(box)])
    await expect(box).toHaveSent(webhook())
  },
  async 'fails "Expected no webhook, found 2": nor are they none'(box, expect) {
    await Promise.all([call(box), call(box)])
    await expect(box).not.toHaveSent(webhook())
  },
  async 'fails "a later effect broke it": not, and then it is sent'(box, expect) {
    await expect(box).not.toHaveSent(webhook())
    await call(box)
  },
  async 'fails "Did you mean": not, with a misspelt field'(box, expect) {
    await expect(box).not.toHaveSent(email({ too: 'ann@example.test' }))
  },
  async 'fails "means none": not, with a count'(box, expect) {
    await expect(box).not.toHaveSent(email(), { count: 2 })
  },
  async 'fails "Options are an object": a bare count'(box, expect) {
    await call(box)
    await expect(box).toHaveSent(webhook(), 2)
  },
  async 'fails "found 1": a forgotten await'(box, expect) {
    await call(box)
    expect(box).not.toHaveSent(webhook())
  },
}
