import { stringifyJson } from '@sinkbox/core'
import { outcomeOf, summaryOf } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { ComponentChildren } from 'preact'
import { go } from '../place.ts'
import { CopyButton } from '../shell/copy-button.tsx'
import { asAssertion } from '../snippets/assertion.ts'
import { KindIcon } from '../timeline/line.tsx'
import { callView, isCall, recordView } from './call.tsx'
import { mailView } from './mail.tsx'
import { Pairs, Text, type View } from './parts.tsx'
import { smsView } from './sms.tsx'
import { webhookView } from './webhook.tsx'

/** A kind with no pane of its own shows its effect as it is. `version` changes whenever the sandbox does. */
function viewOf(effect: Effect, version: unknown): View {
  if (effect.kind === 'email') return mailView(effect)
  if (effect.kind === 'sms') return smsView(effect, version)
  if (effect.kind === 'webhook') return webhookView(effect)
  if (effect.kind === 'record') return recordView(effect)
  if (isCall(effect)) return callView(effect, version)
  return {
    title: `${effect.kind} ${summaryOf(effect)}`,
    facts: {},
    tabs: { Effect: <Text json>{stringifyJson(effect)}</Text> },
  }
}

export function EffectDetails({
  effect,
  tab,
  close,
  inboxActions,
  version,
}: {
  effect: Effect
  tab?: string
  close: ComponentChildren
  inboxActions: ComponentChildren
  version: unknown
}) {
  const { title, facts, actions, lead, tabs } = viewOf(effect, version)
  const names = Object.keys(tabs).filter((name) => tabs[name])
  const current = names.find((name) => name === tab) ?? names[0] ?? ''
  const outcome = <span class={`outcome ${effect.outcome}`}>{outcomeOf(effect)}</span>
  const common = {
    Outcome: outcome,
    Actor: effect.actor,
    'Idempotency key': effect.idempotencyKey,
    Time: `${new Date(effect.at).toLocaleString()} · #${effect.seq}`,
  }
  return (
    <>
      <div class="title">
        <KindIcon kind={effect.kind} />
        <h2>{title}</h2>
        {close}
      </div>
      <div class="summary" tabIndex={0}>
        <Pairs of={{ ...facts, ...common }} />
        {effect.warnings.map((warning) => (
          <p key={warning} class="notice warning">
            {warning}
          </p>
        ))}
        {lead}
        <div class="actions">
          <CopyButton label="Copy as assertion" shortcut="c" text={() => asAssertion(effect.id)} />
          {actions}
          {inboxActions}
        </div>
      </div>
      <div class="tabs" role="tablist">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === current}
            onClick={() => go({ tab: name })}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="panel" role="tabpanel" aria-label={current} tabIndex={0}>
        {tabs[current]}
      </div>
    </>
  )
}
