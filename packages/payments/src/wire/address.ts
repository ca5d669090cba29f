import type Stripe from 'stripe'
import { object, optionalText, type Param, required, text } from './params.ts'

const EMPTY: Stripe.Address = { city: null, country: null, line1: null, line2: null, postal_code: null, state: null }

const givenAddress = object({
  city: optionalText,
  country: optionalText,
  line1: optionalText,
  line2: optionalText,
  postal_code: optionalText,
  state: optionalText,
})

export const address: Param<Stripe.Address> = (value, name) => ({ ...EMPTY, ...givenAddress(value, name) })

export const NO_BILLING_DETAILS = { address: EMPTY, email: null, name: null, phone: null, tax_id: null }

export const shipping = object({
  address: required(address),
  name: required(text),
  phone: optionalText,
  carrier: optionalText,
  tracking_number: optionalText,
})
