import { comparableAddress, remembered } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import addressParser from 'nodemailer/lib/addressparser'

export interface Address {
  Name: string
  Address: string
}

/** As the headers name them. A recipient whom only the envelope names is among `Bcc`. */
export const addressesOf = remembered(({ headers, bcc }: EmailEffect) => {
  const inHeader = (header: string): Address[] =>
    [headers[header] ?? []]
      .flat()
      .flatMap((value) => addressParser(value, { flatten: true }))
      .flatMap(({ name, address }) => (address ? { Name: name, Address: address } : []))
  const named = inHeader('bcc')
  const known = new Set(named.map(({ Address }) => comparableAddress(Address)))
  const unnamed = bcc.filter((address) => !known.has(comparableAddress(address)))
  return {
    From: inHeader('from')[0] ?? { Name: '', Address: '' },
    To: inHeader('to'),
    Cc: inHeader('cc'),
    Bcc: [...named, ...unnamed.map((Address) => ({ Name: '', Address }))],
    ReplyTo: inHeader('reply-to'),
  }
})
