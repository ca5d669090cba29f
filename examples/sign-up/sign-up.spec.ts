import type { Page } from '@playwright/test'
import { type Box, codeOf, email, sms } from 'sinkbox'
import { expect, test } from 'sinkbox/playwright'

async function signUp(page: Page, box: Box) {
  await page.goto('/')
  await page.getByLabel('Email').fill(box.address())
  await page.getByLabel('Phone').fill(box.phoneNumber())
  await page.getByRole('button', { name: 'Sign up' }).click()
  const mail = await box.expectOne(email({ subject: 'Confirm your address' }))
  return { byMail: codeOf(mail), byText: codeOf(await box.expectOne(sms())) }
}

async function confirm(page: Page, byMail: string, byText: string) {
  await page.getByLabel('Mail code').fill(byMail)
  await page.getByLabel('SMS code').fill(byText)
  await page.getByRole('button', { name: 'Confirm' }).click()
}

// No matcher here names a recipient: each sandbox holds only what was sent to its own.
for (const visitor of [1, 2, 3, 4]) {
  test(`visitor ${visitor} signs up with the codes from a mail and an SMS`, async ({ page, box }) => {
    const { byMail, byText } = await signUp(page, box)
    await confirm(page, byMail, byText)

    await expect(page.getByRole('heading')).toHaveText('Welcome')
    await expect(box).toHaveSent(email({ subject: 'Welcome' }))
  })
}

test('a wrong code gets no welcome', async ({ page, box }) => {
  const { byMail } = await signUp(page, box)
  await confirm(page, byMail, '000000')

  await expect(page.getByRole('heading')).toHaveText('Wrong code')
  await expect(box).not.toHaveSent(email({ subject: 'Welcome' }))
})
