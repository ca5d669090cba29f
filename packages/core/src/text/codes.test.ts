import { expect, test } from 'vitest'
import { codesIn } from './codes.ts'

// The expected values are model-labelled.
test.for([
  ['Your code is 493 817.', '493817'],
  ['Your code is 493-817', '493817'],
  ['Your code:\n4\t9\t3\t8\t1\t7\nIt lasts 10 minutes.', '493817'],
  ['Your code is 493817\n10 minutes are left.', '493817'],
  ['Votre code est 49 38 17', '493817'],
  ['493817 is your Acme verification code.', '493817'],
  ['G-493817 is your Google verification code.', '493817'],
  ['Use 493817 to verify your account.', '493817'],
  ['Your verification code for Acme is: 004817', '004817'],
  ['Enter this code to sign in.\n\n493817\n\n© 2026 Acme, 1600 Amphitheatre Parkway', '493817'],
  ['Your PIN is 2026.', '2026'],
  ['Ihr Bestätigungscode lautet 493817.', '493817'],
  ['您的验证码是493817，5分钟内有效', '493817'],
  ['認証コードは493817です', '493817'],
  ['Ваш код: 493817', '493817'],
  ['Your sign-in code is X7K9P2.', 'X7K9P2'],
  ['Your code: 7F3-K9Q', '7F3-K9Q'],
  ['Your backup codes are 11112222, 33334444 and 55556666.', '11112222 33334444 55556666'],
  ['Your code is 111111. Your PIN is 2222.', '111111 2222'],
  ['Order 118233: your code is 493817. Total $1500.00. Call 415-555-0123 or (415) 555 0199 in 2026.', '493817'],
  ['Your code for order 118233 is 493817', '493817'],
  ['The code for order number 118233 will follow.', ''],
  ['Verify order #118233, invoice INV-20931, by 2026-12-25.', ''],
  ['Your code expires in 3600 seconds.', ''],
  ['Verify your payment of 1500 USD, EUR 2500, € 3500 or 4500 €.', ''],
  ['Need a code? Ring +1 415 555 0123, 415.555.0123, 4155550123 or 555-0123.', ''],
  ['Verify your account before December 2026.', ''],
  ['Verify the card ending in 4242.', ''],
  ['Promo code: SAVE2026. Zip code 94107. Error code 5001. Barcode: 12345678', ''],
  ['Verify at https://app.test/verify?token=493817 or write to ann4938@example.test', ''],
  ['We shipped 493817 boxes.', ''],
])('the codes of %j are %j', ([text, codes]) => {
  expect(codesIn([text]).join(' ')).toBe(codes)
})

test('the number nearest to the word comes first, when none is called a code', () => {
  expect(codesIn(['7001 people use 493817 to verify'])).toEqual(['493817', '7001'])
})
