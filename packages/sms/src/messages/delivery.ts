// A message's way from the API to the handset, and the status callbacks along it.
import type { Transaction } from '@sinkbox/sink-kit'
import { isWhatsApp } from '../handset/numbers.ts'
import { deliveryError } from '../handset/recipients.ts'
import type { Account } from '../requests/credentials.ts'
import { changeMessage, contentOf, DELIVERY_ERRORS, type Message, messagesOf } from './message.ts'

/** The number that a Messaging Service picks, and that an inbound message goes to unless a test says otherwise. */
export const ownNumberFor = (other: string) => `${isWhatsApp(other) ? 'whatsapp:' : ''}+15005550006`

export function callApp(
  transaction: Transaction,
  message: Message,
  action: string,
  url: string,
  form: Record<string, string | undefined>,
): void {
  const { sid, account, from, to, messagingService } = message
  const fields = {
    MessageSid: sid,
    SmsSid: sid,
    SmsStatus: message.status,
    AccountSid: account.sid,
    From: from,
    To: to,
    ApiVersion: '2010-04-01',
    MessagingServiceSid: messagingService,
    ...form,
  }
  const body = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]): [string, string][] =>
      typeof value === 'string' ? [[name, value]] : [],
    ),
  )
  const memo = { ...account, message: sid } satisfies Account & { message: string }
  transaction.callBack({
    provider: 'twilio',
    action,
    url,
    target: sid,
    contentType: 'application/x-www-form-urlencoded',
    body: String(body),
    memo,
  })
}

export function setStatus(
  transaction: Transaction,
  message: Message,
  status: string,
  more: Partial<Message> = {},
): Message {
  const changed = changeMessage(transaction, message, { status, ...more })
  if (!changed.statusCallback) return changed
  const receipt = status === 'delivered' || status === 'undelivered'
  callApp(transaction, changed, `message.${status}`, changed.statusCallback, {
    MessageStatus: status,
    ErrorCode: changed.errorCode?.toString(),
    RawDlrDoneDate: receipt ? new Date(transaction.now).toISOString().replace(/\D/g, '').slice(2, 12) : undefined,
  })
  return changed
}

/** Twilio accepts such a message, so the effect is `accepted`. The warning keeps that from reading as "arrived". */
export function deliveryWarnings(code: number | undefined): string[] {
  return code ? [`It will not be delivered: error ${code}, ${DELIVERY_ERRORS[code]}.`] : []
}

/** Logs and sends a message that no API request is sending just now: a scheduled one, or a TwiML reply. */
export function sendUnprompted(transaction: Transaction, message: Message): void {
  const warnings = deliveryWarnings(deliveryError(transaction, message))
  const draft = {
    kind: 'sms',
    provider: 'twilio',
    action: 'send',
    target: message.sid,
    ...contentOf(message),
    warnings,
  } as const
  transaction.record(draft, { raw: Buffer.from(message.body) })
  send(transaction, message)
}

function send(transaction: Transaction, queued: Message): void {
  const errorCode = deliveryError(transaction, queued)
  const from = queued.from ?? ownNumberFor(queued.to)
  if (errorCode === 21610) {
    setStatus(transaction, queued, 'failed', { from, errorCode })
    return
  }
  const sent = setStatus(transaction, queued, 'sent', { from, sentAt: transaction.now })
  setStatus(transaction, sent, errorCode ? 'undelivered' : 'delivered', { errorCode })
}

/** The job that every new message leaves behind. */
export function sendWhenDue(transaction: Transaction, sid: string): void {
  const message = messagesOf(transaction).get(sid)
  if (message?.status === 'scheduled') sendUnprompted(transaction, message)
  else if (message?.status === 'queued' || message?.status === 'accepted') send(transaction, message)
}
