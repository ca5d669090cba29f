import { DAY } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import type { Message } from '../messages/message.ts'
import { isWhatsApp } from './numbers.ts'

/** What Twilio and the carriers know about one handset. */
interface Recipient {
  number: string
  /** The senders that it has told to stop. */
  stopped?: string[]
  lastWroteAt?: number
  /** The error that deliveries to it end in. */
  failsWith?: number
}

export const ALL_SENDERS = '*'

export const recipientsOf = (transaction: Transaction) => transaction.table<Recipient>('twilio.recipient')

export function updateRecipient(
  transaction: Transaction,
  number: string,
  change: (known: Recipient) => Partial<Recipient>,
): void {
  const known = recipientsOf(transaction).get(number) ?? { number }
  recipientsOf(transaction).set(number, { ...known, ...change(known) })
}

/** A Messaging Service, which has no `from` yet, honours a STOP to any number. */
export function hasOptedOut(transaction: Transaction, { to, from }: Pick<Message, 'to' | 'from'>): boolean {
  const stopped = recipientsOf(transaction).get(to)?.stopped ?? []
  return stopped.some((sender) => from === null || sender === from || sender === ALL_SENDERS)
}

/** The error that a message would end in after Twilio has accepted it. */
export function deliveryError(transaction: Transaction, message: Message): number | undefined {
  const { failsWith, lastWroteAt = -Infinity } = recipientsOf(transaction).get(message.to) ?? {}
  if (hasOptedOut(transaction, message)) return 21610
  const outsideWindow = isWhatsApp(message.to) && !message.contentSid && transaction.now - lastWroteAt > DAY
  return outsideWindow ? 63016 : failsWith
}
