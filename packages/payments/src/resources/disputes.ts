import type { Account } from '../account/account.ts'
import type { Charge, Dispute } from '../account/objects.ts'
import { route } from '../requests/route.ts'
import { StripeError } from '../wire/errors.ts'
import { fits, listPage, pagingAndCreated } from '../wire/lists.ts'
import { object, text } from '../wire/params.ts'
import { post } from './balance.ts'
import { emit } from './events.ts'
import { noParams, retrieveRoute } from './retrieve.ts'

const DISPUTE_FEE = 1500
const SECONDS_TO_RESPOND = 9 * 86_400

const NO_EVIDENCE: Dispute['evidence'] = {
  access_activity_log: null,
  appeal: null,
  billing_address: null,
  cancellation_policy: null,
  cancellation_policy_disclosure: null,
  cancellation_rebuttal: null,
  customer_communication: null,
  customer_email_address: null,
  customer_name: null,
  customer_purchase_ip: null,
  customer_signature: null,
  duplicate_charge_documentation: null,
  duplicate_charge_explanation: null,
  duplicate_charge_id: null,
  enhanced_evidence: {},
  product_description: null,
  receipt: null,
  refund_policy: null,
  refund_policy_disclosure: null,
  refund_refusal_explanation: null,
  service_date: null,
  service_documentation: null,
  shipping_address: null,
  shipping_carrier: null,
  shipping_date: null,
  shipping_documentation: null,
  shipping_tracking_number: null,
  uncategorized_file: null,
  uncategorized_text: null,
}

export function openDispute(
  account: Account,
  { id: charge, amount_captured: amount, currency, payment_intent }: Charge,
): void {
  const id = account.newId('du')
  const description = `Chargeback withdrawal for ${charge}`
  const withdrawal = post(account, {
    type: 'adjustment',
    reporting_category: 'dispute',
    amount: -amount,
    fee: DISPUTE_FEE,
    currency,
    source: id,
    description,
  })
  const dispute = account.save<Dispute>({
    id,
    object: 'dispute',
    amount,
    charge,
    currency,
    payment_intent,
    balance_transactions: [withdrawal],
    created: account.now,
    enhanced_eligibility_types: [],
    evidence: NO_EVIDENCE,
    evidence_details: {
      due_by: account.now + SECONDS_TO_RESPOND,
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
      submission_method: 'not_submitted',
    },
    intended_submission_method: null,
    is_charge_refundable: false,
    livemode: false,
    metadata: {},
    reason: 'fraudulent',
    status: 'needs_response',
  })
  emit(account, 'charge.dispute.created', dispute)
  emit(account, 'charge.dispute.funds_withdrawn', dispute)
}

export const disputeRoutes = [
  route({
    method: 'GET',
    path: '/v1/disputes',
    scope: 'disputes',
    params: object({ ...pagingAndCreated, charge: text, payment_intent: text }),
    returns: ['dispute'],
    run: (account, params) =>
      listPage(
        account,
        'dispute',
        '/v1/disputes',
        params,
        (row) => fits(params.charge, row.charge) && fits(params.payment_intent, row.payment_intent),
      ),
  }),
  retrieveRoute('dispute', 'disputes'),
  route({
    method: 'POST',
    path: '/v1/disputes/:id/close',
    scope: 'disputes',
    logs: { kind: 'dispute', action: 'close' },
    params: noParams,
    returns: 'dispute',
    run(account, _params, id) {
      const dispute = account.get('dispute', id)
      if (dispute.status === 'lost') throw new StripeError(400, 'This dispute is already closed.')
      return emit(account, 'charge.dispute.closed', account.save<Dispute>({ ...dispute, status: 'lost' }), dispute)
    },
  }),
]
