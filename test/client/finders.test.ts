import { codeOf, email, linkOf, sms } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import twilio from 'twilio'
import { describe, expect } from 'vitest'
import { caught } from '../support/caught-mail.ts'

test('the code of a mail is found among other numbers', async ({ box }) => {
  const html = '<p>Order #100482, $129.00</p><p>Your code:</p><h1>493 817</h1><p>© 2026. Call +1 415 555 0123.</p>'
  expect(codeOf(await caught(box, { html }))).toBe('493817')
})

test('the code of a text message is found', async ({ box }) => {
  await box.twilio.client(twilio).messages.create({
    from: '+15005550006',
    to: '+15555550123',
    body: '0042 is your PIN',
  })
  expect(codeOf(await box.expectOne(sms()))).toBe('0042')
})

test.for([
  ['Your code is 493817. Your backup code is 220913.', /found 2: 493817.*220913/],
  ['Order 100482 has shipped.', /found 0.*don't look like codes: 100482/],
])('asking for the code of %j lists the candidates', async ([text, message], { box }) => {
  const mail = await caught(box, { text })
  expect(() => codeOf(mail)).toThrow(message)
})

describe('a mail with several links', () => {
  const confirm = 'https://shop.test/confirm?u=1&amp;t=a%2Fb'
  const html = `<a href="${confirm}">Confirm&nbsp;your <b>address</b></a> <a href="${confirm}">here</a>
    <a href="https://shop.test/bye"><img alt="Unsubscribe"></a>`

  test('gives one by its text or its URL', async ({ box }) => {
    const mail = await caught(box, { html })
    for (const which of ['Confirm your address', '/confirm', /t=a%2F/, { text: 'here' }])
      expect(linkOf(mail, which)).toBe('https://shop.test/confirm?u=1&t=a%2Fb')
    expect(linkOf(mail, 'Unsubscribe')).toBe('https://shop.test/bye')
  })

  test('gives an error when the link that is meant is in doubt', async ({ box }) => {
    const mail = await caught(box, { html })
    expect(() => linkOf(mail)).toThrow(/found 2. These fit:.*confirm.*bye/s)
    expect(() => linkOf(mail, 'Reset')).toThrow(/found 0. Its links are:.*Confirm/s)
    expect(() => linkOf(mail, undefined)).toThrow()
  })

  test('matches only if one link fits both the text and the URL', async ({ box }) => {
    await caught(box, { html })
    await box.expectOne(email({ link: { text: 'Unsubscribe', url: { contains: '/bye' } } }))
    await box.expectNone(email({ link: { text: 'Unsubscribe', url: { contains: '/confirm' } } }))
  })
})

test('links are where a reader can go, and not what a link shows', async ({ box }) => {
  const html = '<a href="https://evil.test/x">https://shop.test/reset</a>'
  const { links } = await caught(box, { html, text: 'See www.other.test/x, or shop://login?t=1.' })
  expect(links).toEqual(['https://evil.test/x', 'www.other.test/x', 'shop://login?t=1'])
})

test.for([
  ['Your verification code is . Acme Inc, San Francisco, CA 94107', []],
  ['Use code SAVE20 at checkout', []],
  ['Your code is 1234 5678 9012', ['123456789012']],
])('the codes of %j are %j', async ([text, codes], { box }) => {
  expect((await caught(box, { text })).codes).toEqual(codes)
})
