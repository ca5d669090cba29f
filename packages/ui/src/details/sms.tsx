import { counted, stringifyJson } from '@sinkbox/core'
import type { ProviderState, SmsEffect } from '@sinkbox/kinds'
import { api, useLoaded } from '../api.ts'
import { timeOf } from '../timeline/line.tsx'
import { answerView, Text, type View } from './parts.tsx'

async function conversationOf({ sandbox, to }: SmsEffect) {
  const match = { kind: 'sms', outcome: 'any', action: { oneOf: ['send', 'schedule'] }, ...(to && { words: to }) }
  const [{ effects }, { messages }] = await Promise.all([
    api<{ effects: SmsEffect[] }>(`sandboxes/${sandbox}/query`, 'POST', { match }),
    api<ProviderState>(`sandboxes/${sandbox}/state`),
  ])
  const statuses = new Map(messages.map(({ id, status }) => [id, status]))
  const sent = effects
    .filter((each) => each.to === to)
    .map(({ id, at, body, outcome, action, segments, encoding, target = '' }) => {
      const status =
        outcome !== 'accepted' ? outcome : action === 'schedule' ? 'scheduled' : (statuses.get(target) ?? 'sent')
      return { id, at, body, side: 'out', note: `${counted(segments, 'segment')}, ${encoding} · ${status}` }
    })
  const received = messages
    .filter(({ direction, from }) => direction === 'inbound' && from === to)
    .map(({ id, at, body }) => ({ id, at, body, side: 'in', note: 'received' }))
  return [...received, ...sent].sort((a, b) => a.at.localeCompare(b.at)).slice(-200)
}

function Conversation({ sms, version }: { sms: SmsEffect; version: unknown }) {
  const { value = [] } = useLoaded(() => conversationOf(sms), sms.id, version)
  return (
    <ol class="conversation">
      {value.map(({ id, at, body, side, note }) => (
        <li key={id} class={side} aria-current={id === sms.id}>
          <p>{body || '(no text)'}</p>
          <span class="muted">
            {timeOf(at)} · {note}
          </span>
        </li>
      ))}
    </ol>
  )
}

export function smsView(sms: SmsEffect, version: unknown): View {
  const { to, from, action, channel, codes, mediaUrls, params, response } = sms
  return {
    title: to || '(no recipient)',
    facts: { From: from, Action: `${action} (${channel})`, Codes: codes.join(', '), Media: mediaUrls.join('\n') },
    tabs: {
      Conversation: <Conversation sms={sms} version={version} />,
      Request: params && <Text json>{stringifyJson(params)}</Text>,
      Reply: answerView(response),
    },
  }
}
