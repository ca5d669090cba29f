import { counted, stringifyJson } from '@sinkbox/core'
import type { ProviderState, SmsEffect } from '@sinkbox/kinds'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { api, useLoaded } from '../api.ts'
import { whenOf } from '../dates.ts'
import { answerView, Link, Text, type View } from './parts.tsx'

/** So many are shown before the open one, and after it. */
const NEIGHBOURS = 100

/** A message that was scheduled, and then sent or cancelled, has several effects and one bubble. */
const keyOf = ({ id, outcome, target }: SmsEffect) => (outcome === 'accepted' && target) || id

const wordingOf = ({ body, contentSid, params }: SmsEffect) =>
  contentSid ? `Template ${contentSid} ${params?.ContentVariables ?? ''}` : body

async function conversationOf(open: SmsEffect) {
  const { sandbox, to } = open
  const match = { kind: 'sms', outcome: 'any', action: { oneOf: ['send', 'schedule'] }, ...(to && { words: to }) }
  const [{ effects }, { messages }] = await Promise.all([
    api<{ effects: SmsEffect[] }>(`sandboxes/${sandbox}/query`, 'POST', { match }),
    api<ProviderState>(`sandboxes/${sandbox}/state`),
  ])
  const statuses = new Map(messages.map(({ id, status }) => [id, status]))
  const latest = new Map(effects.filter((each) => each.to === to).map((each) => [keyOf(each), each]))
  const sent = [...latest].map(([id, effect]) => {
    const { at, outcome, segments, encoding, mediaUrls } = effect
    const status = outcome === 'accepted' ? (statuses.get(id) ?? 'sent') : outcome
    return {
      id,
      at,
      body: wordingOf(effect),
      mediaUrls,
      side: 'out',
      note: `${counted(segments, 'segment')}, ${encoding} · ${status}`,
    }
  })
  const received = messages
    .filter(({ direction, from }) => direction === 'inbound' && from === to)
    .map(({ id, at, body, mediaUrls = [] }) => ({ id, at, body, mediaUrls, side: 'in', note: 'received' }))
  const all = [...received, ...sent].sort((a, b) => a.at.localeCompare(b.at))
  const position = all.findIndex(({ id }) => id === keyOf(open))
  return all.slice(Math.max(position - NEIGHBOURS, 0), position + NEIGHBOURS + 1)
}

function Conversation({ sms, version }: { sms: SmsEffect; version: unknown }) {
  const { value = [] } = useLoaded(() => conversationOf(sms), sms.id, version)
  const list = useRef<HTMLOListElement>(null)
  const shown = useRef(0)
  useLayoutEffect(() => {
    const isFirstSight = shown.current === 0
    shown.current = value.length
    list.current
      ?.querySelector(isFirstSight ? '[aria-current=true]' : 'li:last-child')
      ?.scrollIntoView({ block: 'nearest' })
  }, [value.length])
  return (
    <ol class="conversation" ref={list}>
      {value.map(({ id, at, body, mediaUrls, side, note }) => (
        <li key={id} class={side} aria-current={id === keyOf(sms)}>
          {(body || mediaUrls.length === 0) && <p>{body || '(no text)'}</p>}
          {mediaUrls.map((url) => (
            <p key={url}>
              Picture: <Link url={url} />
            </p>
          ))}
          <span class="muted">
            {whenOf(at)} · {note}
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
