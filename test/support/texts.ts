import twilio from 'twilio'

export const SHOP = '+15005550006'
export const ANN = '+15555550123'
export const SERVICE = `MG${'1'.repeat(32)}`
export const text = (box, params = {}) =>
  box.twilio.client(twilio).messages.create({ from: SHOP, to: ANN, body: 'Hello', ...params })
