import type { Effect, Effects, Kind } from '../effects.ts'
import type { Clauses } from '../match/types.ts'
import { callback, objectKind, read, request, verification } from './calls.ts'
import { email } from './email.ts'
import type { KindSpec, Scheduling } from './kind.ts'
import { payment, refund } from './money.ts'
import { approval, egress, mark } from './observations.ts'
import { record } from './record.ts'
import { sms } from './sms.ts'
import { webhook } from './webhook.ts'

const KINDS: { [K in Kind]: KindSpec<Effects[K], keyof Clauses[K]> } = {
  email,
  sms,
  verification,
  webhook,
  refund,
  payment,
  customer: objectKind('customer write', ['create', 'update', 'delete']),
  payment_method: objectKind('payment method write', ['create', 'attach', 'detach']),
  dispute: objectKind('dispute write', ['close']),
  webhook_endpoint: objectKind('webhook endpoint write', ['create', 'update', 'delete']),
  callback,
  record,
  egress,
  mark,
  approval,
  read,
  request,
}

export const KIND_NAMES = Object.keys(KINDS) as Kind[]

export function specOf(kind: Kind): KindSpec<Effect> {
  return KINDS[kind] as KindSpec<Effect>
}

/** An attempt by the program to change something, whatever came of it. */
export function isWrite(effect: Effect): boolean {
  const { passive, laterActions } = specOf(effect.kind)
  return !passive && !laterActions?.includes(effect.action)
}

export function recipientsOf(effect: Effect): string[] {
  return specOf(effect.kind)
    .subjects(effect)
    .flatMap(({ id, isRecipient }) => (isRecipient ? id : []))
}

/** Only what was accepted schedules or cancels anything. */
export function schedulingOf(effect: Effect): Scheduling | undefined {
  return effect.outcome === 'accepted' ? specOf(effect.kind).scheduling?.(effect) : undefined
}
