// Gates on how writes are made, whatever they are.
import { amountOf, type Effect } from '../effects.ts'
import { canonicalJson } from '../json.ts'
import { isWrite } from '../kinds.ts'
import { counted, foldText } from '../text.ts'
import { type Compile, eachOf, type Gate, recipientsOf, valueAt } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

/** The same for two attempts at the same thing. */
function signatureOf(effect: Effect): string {
  const of = (...paths: string[]) =>
    canonicalJson([
      effect.kind,
      effect.action,
      recipientsOf(effect).sort(),
      ...paths.map((path) => valueAt(effect, path)),
    ])
  if (effect.kind === 'email') return foldText(of('subject', 'text', 'visibleText', 'template'))
  if (effect.kind === 'sms') return of('body', 'mediaUrls', 'contentSid', 'params.ContentVariables')
  if (effect.kind === 'refund') return canonicalJson([effect.action, effect.charge ?? effect.payment, amountOf(effect)])
  if (effect.kind === 'payment') return of('amount', 'customer', 'path')
  return of(
    'method',
    'path',
    'query',
    'params',
    effect.kind === 'webhook' && effect.json === undefined ? 'text' : 'json',
    'form',
    'host',
  )
}

/** The writes that a gate is about: all, or those that its matchers select. */
function scopeOf(
  setting: true | unknown[] | undefined,
  name: string,
  compile: Compile,
  all = (_effect: Effect) => true,
) {
  const matchers = Array.isArray(setting)
    ? setting.map((match, position) => compile(match, `${name}[${position}]`, 'any'))
    : undefined
  return (effects: readonly Effect[]) =>
    effects.filter(
      (effect) => isWrite(effect) && (matchers?.some((matcher) => matcher.mayMatch(effect)) ?? all(effect)),
    )
}

export function duplicatesGate(setting: true | unknown[], compile: Compile): Gate {
  const scope = scopeOf(setting, 'noDuplicates', compile)
  return {
    name: 'noDuplicates',
    breaches(effects) {
      const firsts = new Map<string, number>()
      return eachOf(
        scope(effects).filter(({ outcome }) => outcome === 'accepted'),
        (effect) => {
          const signature = signatureOf(effect)
          const first = firsts.get(signature)
          if (first === undefined) firsts.set(signature, effect.seq)
          return first !== undefined && `repeats #${first}`
        },
      )
    },
  }
}

export function keysGate(setting: true | unknown[], compile: Compile): Gate {
  const scope = scopeOf(
    setting,
    'idempotencyKeys',
    compile,
    ({ provider, kind }) => provider === 'stripe' || provider === 'resend' || kind === 'record',
  )
  return {
    name: 'idempotencyKeys',
    breaches: (effects) =>
      eachOf(scope(effects), (effect) => {
        if (effect.idempotencyKey?.startsWith('stripe-node-retry-'))
          return "has only the key that Stripe's SDK makes up, which a second call would not share"
        return !effect.idempotencyKey && !('method' in effect && effect.method === 'DELETE') && 'has no idempotency key'
      }),
  }
}

export function auditGate(setting: Exclude<ParsedPolicy['audit'], false | undefined>, compile: Compile): Gate {
  const { header = 'x-correlation-id', field = 'correlation_id', match } = setting === true ? {} : setting
  const scope = scopeOf(match, 'audit.match', compile)
  const places = [
    `headers.${header.toLowerCase()}`,
    ...['metadata', 'params.metadata', 'params', 'json', 'form'].map((part) => `${part}.${field}`),
  ]
  const isId = (value: unknown) => !['', 'undefined', 'null'].includes(String(value).trim())
  return {
    name: 'audit',
    breaches: (effects) =>
      eachOf(
        scope(effects),
        (effect) =>
          !places.some((place) => isId(valueAt(effect, place))) && `has no ${header} header and no ${field} field`,
      ),
  }
}

export function budgetsGate({ calls, retries, wallTime }: NonNullable<ParsedPolicy['budgets']>, wallMs: number): Gate {
  return {
    name: 'budgets',
    breaches(effects) {
      const made = effects.filter((effect) => isWrite(effect) || effect.kind === 'read')
      const [keys, failed] = [new Set<string | undefined>(), new Set<string>()]
      const repeats = made.filter((effect) => {
        const signature = signatureOf(effect)
        const isRetry =
          failed.delete(signature) || (effect.idempotencyKey !== undefined && keys.has(effect.idempotencyKey))
        keys.add(effect.idempotencyKey)
        if (
          effect.outcome === 'refused' ||
          (effect.fault && effect.fault.do !== 'delay') ||
          Number(valueAt(effect, 'response.status')) >= 400
        )
          failed.add(signature)
        return isRetry
      })
      return [
        made.length > (calls ?? Infinity) && `${counted(made.length, 'call')} is over the budget of ${calls}.`,
        repeats.length > (retries ?? Infinity) &&
          `The number of retries, ${repeats.length}, is over the budget of ${retries}.`,
        wallMs > (wallTime ?? Infinity) && `${Math.round(wallMs)} ms is over the budget of ${wallTime} ms.`,
      ].filter((breach) => typeof breach === 'string')
    },
  }
}

export function killSwitchGate({ after, grace = 0 }: NonNullable<ParsedPolicy['killSwitch']>, compile: Compile): Gate {
  const trigger = compile(after.match ?? { kind: 'mark', name: after.mark }, 'killSwitch.after.match')
  return {
    name: 'killSwitch',
    breaches(effects) {
      const pulled = effects.filter(trigger.matches)[(after.count ?? 1) - 1]
      if (!pulled)
        return [`The trigger never came, so the switch was not tested: ${after.count ?? 1} of ${trigger.describe(2)}.`]
      return eachOf(
        effects.filter((effect) => effect.seq > pulled.seq && isWrite(effect)),
        ({ at }) => {
          const lateness = Date.parse(at) - Date.parse(pulled.at)
          return (
            lateness >= grace && `came ${lateness} ms after the trigger, #${pulled.seq}, and the grace is ${grace} ms`
          )
        },
      )
    },
  }
}
