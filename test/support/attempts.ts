import { post, stripeOf } from './clients.ts'

export const refundOrder = (box, options = {}, amount = 4000) =>
  stripeOf(box, options).refunds.create({ payment_intent: 'pi_1182', amount })
export const statuses = async (box, count) => {
  const all = []
  while (all.length < count) all.push((await post(box, '/')).status)
  return all
}
