import type { Account } from '../account/account.ts'
import {
  cardDetails,
  cardEndingIn,
  cardError,
  cardNamed,
  cardNumbered,
  cardOfToken,
  checkAttachable,
  type TestCard,
} from '../account/cards.ts'
import type { PaymentMethod } from '../account/objects.ts'
import { route } from '../requests/route.ts'
import { address, NO_BILLING_DETAILS } from '../wire/address.ts'
import { missingParam, StripeError, unsupported, ValidationError } from '../wire/errors.ts'
import { fits, listPage, paging } from '../wire/lists.ts'
import { mergeMetadata, metadata } from '../wire/metadata.ts'
import {
  email,
  integer,
  object,
  oneOf,
  optionalText,
  orEmpty,
  type Param,
  type Parsed,
  required,
  text,
} from '../wire/params.ts'
import { emit } from './events.ts'
import { noParams, retrieveRoute } from './retrieve.ts'

const OTHER_TYPES =
  `acss_debit affirm afterpay_clearpay alipay alma amazon_pay au_becs_debit bacs_debit bancontact billie
  bizum blik boleto cashapp crypto custom customer_balance eps fpx giropay grabpay ideal interac_present kakao_pay klarna
  konbini kr_card link mb_way mobilepay multibanco naver_pay nz_bank_account oxxo p24 pay_by_bank payco paynow paypal
  paypay payto pix promptpay revolut_pay samsung_pay satispay scalapay sepa_debit sequra sofort sunbit swish twint upi
  us_bank_account wechat_pay wero zip`.split(/\s+/)

export const methodType: Param<string> = (value, param) => {
  const type = text(value, param)
  if (type === 'card' || type === 'card_present' || OTHER_TYPES.includes(type)) return type
  throw new ValidationError(`Invalid ${param}: ${type} is not a type of payment method.`, { param })
}

const allow_redisplay = oneOf('always', 'limited', 'unspecified')
const givenCard = { token: text, number: text, exp_month: integer, exp_year: integer, cvc: text }

export function newPaymentMethod(account: Account, card: TestCard): PaymentMethod {
  const details = cardDetails(card, account.now)
  return account.save<PaymentMethod>({
    id: account.newId('pm'),
    object: 'payment_method',
    allow_redisplay: 'unspecified',
    billing_details: NO_BILLING_DETAILS,
    card: {
      ...details,
      checks: { address_line1_check: null, address_postal_code_check: null, cvc_check: 'pass' },
      display_brand: details.brand,
      generated_from: null,
      networks: { available: [details.brand], preferred: null },
      regulated_status: 'unregulated',
      three_d_secure_usage: { supported: true },
      wallet: null,
    },
    created: account.now,
    customer: null,
    customer_account: null,
    livemode: false,
    metadata: {},
    type: 'card',
  })
}

/** A stored method, or a new one for a test name such as `pm_card_visa`. */
export function paymentMethodOf(account: Account, id: string, param?: string): PaymentMethod {
  const card = cardNamed('pm_card_', id)
  return card ? newPaymentMethod(account, card) : account.get('payment_method', id, param)
}

export function attach(account: Account, method: PaymentMethod, customer: string): PaymentMethod {
  if (method.customer === customer) return method
  if (method.customer)
    throw new StripeError(400, 'The payment method you provided has already been attached to a customer.')
  checkUnspent(account, method)
  checkAttachable(cardEndingIn(method.card.last4))
  return emit(account, 'payment_method.attached', account.save({ ...method, customer }))
}

export function notAttached(id: string, param: string): StripeError {
  const message = `The customer does not have a payment method with the ID ${id}. The payment method must be attached to the customer.`
  return new StripeError(400, message, { param })
}

/** Methods that paid once with no customer to keep them, or that were detached. Stripe won't take them again. */
export const spentMethods = (account: Account) => account.transaction.table<string>('stripe.spent_method')

export function checkUnspent(account: Account, method: PaymentMethod): void {
  if (!spentMethods(account).get(method.id)) return
  const message =
    'This PaymentMethod was previously used without being attached to a Customer or was detached from a Customer, and may not be used again.'
  throw new StripeError(400, message, { param: 'payment_method' })
}

function cardOf(account: Account, { token, number, exp_month, exp_year }: Parsed<typeof givenCard>): TestCard {
  if (token) return cardOfToken(token, 'card[token]')
  if (number === undefined) throw missingParam('card[number]')
  if (exp_month === undefined) throw missingParam('card[exp_month]')
  if (exp_year === undefined) throw missingParam('card[exp_year]')
  const refuse = (code: string, message: string, param: string) =>
    new StripeError(402, message, { type: 'card_error', code, param })
  if (exp_month < 1 || exp_month > 12)
    throw refuse('invalid_expiry_month', "Your card's expiration month is invalid.", 'exp_month')
  if (Date.UTC(fullYear(exp_year), exp_month) <= account.now * 1000) {
    throw refuse('invalid_expiry_year', "Your card's expiration year is invalid.", 'exp_year')
  }
  const card = cardNumbered(number.replace(/[ -]/g, ''))
  if (card) return card
  const message = 'Your card was declined. Your request was in test mode, but used a non test card.'
  throw cardError({ code: 'card_declined', decline_code: 'test_mode_live_card', message })
}

const fullYear = (year: number) => (year < 100 ? 2000 + year : year)

const filters = { ...paging, allow_redisplay, type: methodType }

function listMethods(account: Account, url: string, customer: string | undefined, params: Parsed<typeof filters>) {
  return listPage(account, 'payment_method', url, params, (row) => {
    return row.customer === customer && fits(params.type, row.type) && fits(params.allow_redisplay, row.allow_redisplay)
  })
}

const common = { scope: 'payment_methods', returns: 'payment_method' } as const

export const paymentMethodRoutes = [
  route({
    ...common,
    method: 'POST',
    path: '/v1/payment_methods',
    logs: { kind: 'payment_method', action: 'create' },
    params: object(
      {
        type: required(methodType),
        card: object(givenCard, 'networks'),
        allow_redisplay,
        billing_details: object({
          address: orEmpty(address),
          email: orEmpty(email),
          name: optionalText,
          phone: optionalText,
          tax_id: text,
        }),
        metadata,
      },
      `customer payment_method radar_options ${OTHER_TYPES.join(' ')}`,
    ),
    run(account, { type, card, ...params }) {
      if (type !== 'card') throw unsupported('type', `payment methods of type ${type}`)
      if (!card) throw missingParam('card')
      const method = newPaymentMethod(account, cardOf(account, card))
      const expiry =
        card.exp_month && card.exp_year ? { exp_month: card.exp_month, exp_year: fullYear(card.exp_year) } : {}
      return account.save({
        ...method,
        ...params,
        card: { ...method.card, ...expiry },
        billing_details: { ...method.billing_details, ...params.billing_details },
        metadata: mergeMetadata({}, params.metadata),
      })
    },
  }),
  route({
    ...common,
    method: 'GET',
    path: '/v1/payment_methods',
    params: object({ ...filters, customer: text }, 'customer_account'),
    returns: ['payment_method'],
    run: (account, { customer, ...params }) =>
      listMethods(account, '/v1/payment_methods', customer && account.get('customer', customer, 'customer').id, params),
  }),
  route({
    ...common,
    method: 'GET',
    path: '/v1/customers/:id/payment_methods',
    params: object(filters),
    returns: ['payment_method'],
    run: (account, params, id) =>
      listMethods(account, `/v1/customers/${id}/payment_methods`, account.get('customer', id).id, params),
  }),
  retrieveRoute('payment_method', 'payment_methods'),
  route({
    ...common,
    method: 'POST',
    path: '/v1/payment_methods/:id/attach',
    logs: { kind: 'payment_method', action: 'attach' },
    params: object({ customer: required(text) }, 'customer_account'),
    run: (account, { customer }, id) =>
      attach(account, paymentMethodOf(account, id), account.get('customer', customer, 'customer').id),
  }),
  route({
    ...common,
    method: 'POST',
    path: '/v1/payment_methods/:id/detach',
    logs: { kind: 'payment_method', action: 'detach' },
    params: noParams,
    run(account, _params, id) {
      const method = account.get('payment_method', id)
      if (!method.customer) {
        throw new StripeError(
          400,
          'The payment method you provided is not attached to a customer so detachment is impossible.',
        )
      }
      const owner = account.find('customer', method.customer)
      if (owner?.invoice_settings.default_payment_method === id) {
        account.save({ ...owner, invoice_settings: { ...owner.invoice_settings, default_payment_method: null } })
      }
      spentMethods(account).set(id, id)
      return emit(
        account,
        'payment_method.detached',
        account.save<PaymentMethod>({ ...method, customer: null }),
        method,
      )
    },
  }),
]
