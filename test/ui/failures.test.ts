import { connect, email } from 'sinkbox'
import { expect } from 'vitest'
import { detailsOf, eventually, open, press, test } from '../support/browser.ts'
import { failureOf, NOW, post, sendMail } from '../support/clients.ts'

const AT_FAULT = email({ to: 'eve@evil.test' })

test.for([
  { by: 'an assertion', fail: (box) => box.expectNone(AT_FAULT, NOW) },
  { by: 'a policy', fail: (box) => box.check({ forbid: [AT_FAULT] }) },
])(
  'the link of a failure by $by selects the effect at fault, under its explanation',
  async ({ fail }, { page, sinkbox }) => {
    await using remote = await connect(sinkbox.url)
    const box = await remote.sandbox()
    for (let number = 1; number <= 42; number++)
      await sendMail(box, { subject: `Order #3 of ${number}`, ...(number === 2 && { to: 'eve@evil.test' }) })
    await page.goto(/See it: (\S+)$/.exec((await failureOf(fail(box))).message)[1])
    await page.getByRole('option', { name: '#2 ', selected: true }).waitFor()
    await detailsOf(page).getByRole('heading', { name: 'Order #3 of 2' }).waitFor()
    await page.getByRole('option', { name: '#4 ' }).click()
    await detailsOf(page).getByRole('link', { name: '#2', exact: true }).first().click()
    await page.getByRole('option', { name: '#2 ', selected: true }).waitFor()
    expect(await detailsOf(page).getByRole('link', { name: '#3', exact: true }).count()).toBeLessThan(2)
    await press(page, 'Close the details')
    await detailsOf(page).waitFor({ state: 'detached' })
  },
)

test('a hang that has fired can be lifted, a double click arms one fault, and placeholders are defaults', async ({
  page,
  sinkbox,
}) => {
  const box = await sinkbox.sandbox()
  await open(page, sinkbox, { sandbox: box.id })
  await press(page, 'Faults')
  await page.getByLabel('Do').selectOption('hang')
  await page.getByRole('button', { name: 'Arm' }).dblclick({ delay: 40 })
  await page.getByRole('button', { name: 'Lift' }).waitFor()
  const hanging = failureOf(post(box, '/'))
  await page.getByText('fired 1 time, holding 1').waitFor()
  expect(await page.getByRole('dialog').getByRole('listitem').count()).toBe(1)
  await press(page, 'Lift')
  await hanging

  const actions = await page.getByLabel('Do').locator('option').allInnerTexts()
  for (const [position, action] of actions.entries()) {
    await page.getByLabel('Do').selectOption(action)
    await press(page, 'Arm')
    await eventually(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(position + 2)
  }
})
