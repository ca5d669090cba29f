import { stringifyJson } from '@sinkbox/core'
import { outcomeOf, type Row, summaryOf } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { ComponentChildren } from 'preact'
import { api, useLoaded } from '../api.ts'
import { go } from '../place.ts'
import { CopyButton } from '../shell/copy-button.tsx'
import { Icon } from '../shell/icons.tsx'
import { useKeys } from '../shell/keys.ts'
import { asAssertion } from '../snippets.ts'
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

export function Details({ id, tab, rows, onClose }: { id: string; tab?: string; rows: Row[]; onClose(): void }) {
  const isNote = id.includes('-note-')
  const { value: effect, error } = useLoaded(
    async () => (isNote ? undefined : api<Effect>(`effects/${encodeURIComponent(id)}?masked=true`)),
    id,
  )
  const note = isNote ? rows.find((row) => row.id === id) : undefined
  useKeys({ Escape: onClose, c: () => document.querySelector<HTMLElement>('[aria-keyshortcuts=c]')?.click() })
  const close = (
    <button type="button" class="plain" aria-label="Close the details" onClick={onClose}>
      <Icon name="failure" />
    </button>
  )

  return (
    <section class="details" aria-label="Details">
      {effect && (
        <EffectDetails
          effect={effect}
          tab={tab}
          close={close}
          version={rows.findLast((row) => row.sandbox === effect.sandbox)?.id}
        />
      )}
      {(error || isNote) && (
        <div class="title">
          <KindIcon kind="failure" />
          <h2>{error ? 'Not found' : 'Assertion failed'}</h2>
          {close}
        </div>
      )}
      {error && <p class="notice">{error}</p>}
      {note?.type === 'failure' && (
        <div class="panel" tabIndex={0}>
          <pre>
            {note.text.split('\n').map((line, position) => (
              <div key={position} class={/^ +✗/.test(line) ? 'bad' : /^ +✓/.test(line) ? 'good' : ''}>
                {line || ' '}
              </div>
            ))}
          </pre>
        </div>
      )}
    </section>
  )
}

function EffectDetails({
  effect,
  tab,
  close,
  version,
}: {
  effect: Effect
  tab?: string
  close: ComponentChildren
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
          <CopyButton label="Copy as assertion" shortcut="c" text={() => asAssertion(effect)} />
          {actions}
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
