import { expect, test } from 'vitest'
import { Masker } from './masking.ts'

test.for([
  '{"pwd":"SECRET"}',
  '{"refresh":"SECRET"}',
  '{"url":"https://files.test/a?X-Amz-Signature=SECRET&b=1"}',
  '{"dsn":"postgres://app:SECRET@db/shop"}',
  '{"variables":"{\\"password\\":\\"SECRET\\"}"}',
  '{"query":"mutation { login(password: \\"SECRET\\") }"}',
  '[{"name":"api_key","value":"SECRET"}]',
  '<login><password>SECRET</password></login>',
  'Content-Disposition: form-data; name="token"\r\n\r\nSECRET\r\n',
])('the credential in %s is masked, and the rest is kept', (text) => {
  expect(new Masker().body(text, '')).toBe(text.replace('SECRET', '[masked]'))
})

test("a credential in a header's URL is masked", () => {
  expect(new Masker().header('location', '/cb#access_token=SECRET&a=1')).toBe('/cb#access_token=[masked]&a=1')
})
