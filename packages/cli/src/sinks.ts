import { mailSink, type SmtpOptions } from '@sinkbox/mail'
import { paymentsSink } from '@sinkbox/payments'
import { recordsSink } from '@sinkbox/records'
import type { Sink } from '@sinkbox/sink-kit'
import { smsSink } from '@sinkbox/sms'
import { webhookSink } from '@sinkbox/webhook'

/** The one list of sinks. A new provider is one more entry. */
export function allSinks(smtp: SmtpOptions): Sink[] {
  return [mailSink(smtp), webhookSink, smsSink, paymentsSink, recordsSink]
}
