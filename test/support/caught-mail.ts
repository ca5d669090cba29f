import { email } from 'sinkbox'
import { sendMail } from './clients.ts'

export async function caught(box, message) {
  await sendMail(box, { text: undefined, ...message })
  return box.expectOne(email())
}
