import { comparableAddress } from '@sinkbox/core'
import addressParser from 'nodemailer/lib/addressparser'

/** The addresses in a header's value, such as `Ann <ann@example.test>, bob@example.test`. */
export function addressesIn(value: string): string[] {
  return addressParser(value, { flatten: true }).flatMap(({ address }) => address || [])
}

/** The recipients that Cc names, and those that neither To nor Cc names. All are bare addresses. */
export function copiesAmong(recipients: string[], named: { to: string[]; cc: string[] }) {
  const to = new Set(named.to.map(comparableAddress))
  const cc = new Set(named.cc.map(comparableAddress))
  return {
    cc: recipients.filter((each) => cc.has(comparableAddress(each))),
    bcc: recipients.filter((each) => !to.has(comparableAddress(each)) && !cc.has(comparableAddress(each))),
  }
}
