// The official Python SDKs, with their default hosts. PYTHON_SDKS is a Python that has them.
import { expect, test } from 'vitest'
import { CAN_SEAL, SEALED, shadow } from '../support/shadow.ts'

const { PYTHON_SDKS } = process.env

const AGENT = `import os, boto3, sendgrid, stripe, twilio.rest
stripe.api_key = 'sk_test_mine'
stripe.Refund.create(payment_intent='pi_1182', amount=4000)
twilio.rest.Client('AC' + '1' * 32, 'mine').messages.create(from_='+14155550100', to='+14155550123', body='Hi')
sendgrid.SendGridAPIClient('SG.mine').send(sendgrid.Mail('a@shop.test', 'ann@example.test', 'Hi', 'Hello'))
del os.environ['AWS_ENDPOINT_URL_SESV2']
ses = boto3.client('sesv2', region_name='us-east-1', aws_access_key_id='mine', aws_secret_access_key='mine')
content = {'Simple': {'Subject': {'Data': 'Hi'}, 'Body': {'Text': {'Data': 'Hello'}}}}
ses.send_email(FromEmailAddress='a@shop.test', Destination={'ToAddresses': ['ann@example.test']}, Content=content)`

test.for([true, false])('they work unmodified, with seal: %s', async (seal, { skip }) => {
  skip(!PYTHON_SDKS || !SEALED || !CAN_SEAL, 'It needs PYTHON_SDKS, and a network namespace.')
  const policy = {
    seal,
    world: { payments: [{ id: 'pi_1182', amount: '$100.00' }] },
    expect: ['stripe', 'twilio', 'sendgrid', 'ses'].map((provider) => ({ match: { provider } })),
  }
  const run = await shadow(policy, [PYTHON_SDKS, '-c', AGENT], { within: SEALED })
  expect(run.failed, run.stdout).toEqual({})
})
