import { listed } from '@sinkbox/core'
import type { EmailEffect, HtmlCheck, HtmlFeature, LinkCheck } from '@sinkbox/kinds'
import { useState } from 'preact/hooks'
import { api, useLoaded } from '../api.ts'
import { Link } from './parts.tsx'

const TONES = { works: 'good', broken: 'bad', unknown: 'warning' }

/** It calls the app, which may use up a one-time link, so it runs only when asked. */
function Links({ id }: { id: string }) {
  const [runs, setRuns] = useState(0)
  const { value, error } = useLoaded(
    async () => (runs > 0 ? api<LinkCheck>(`effects/${id}/checks/links`, 'POST') : undefined),
    `${id} ${runs}`,
  )
  return (
    <>
      <div class="actions">
        <button type="button" onClick={() => setRuns(runs + 1)}>
          Check links
        </button>
        <span class="muted">
          {runs > 0 && !value && !error ? 'Checking…' : 'Sends HEAD requests, only to loopback and allowed hosts.'}
        </span>
      </div>
      {error && <p class="notice error">{error}</p>}
      {value?.links.length === 0 && <p class="muted">It has no links.</p>}
      <ul class="items">
        {value?.links.map(({ url, state, reason }) => (
          <li key={url}>
            <span class={`pill ${TONES[state]}`}>{state}</span>
            <Link url={url} />
            <span class="muted">{reason}</span>
          </li>
        ))}
      </ul>
    </>
  )
}

function Feature({
  feature: { title, url, support },
  clients,
}: {
  feature: HtmlFeature
  clients: HtmlCheck['clients']
}) {
  const clientsAt = (level: string) =>
    Object.entries(support).flatMap(([id, each]) => (each.level === level ? (clients[id] ?? id) : []))
  const [failing, partial] = [clientsAt('no'), clientsAt('partial')]
  if (failing.length + partial.length === 0) return null
  return (
    <li>
      <details>
        <summary>
          <b>{title}</b> {failing.length > 0 && <span class="pill bad">unsupported in {failing.length}</span>}{' '}
          {partial.length > 0 && <span class="pill warning">partial in {partial.length}</span>}
        </summary>
        {failing.length > 0 && <p>Unsupported in {listed(failing, 'and', Infinity)}.</p>}
        {partial.length > 0 && <p>Partly supported in {listed(partial, 'and', Infinity)}.</p>}
        <Link url={url} />
      </details>
    </li>
  )
}

function Support({ id }: { id: string }) {
  const { value, error } = useLoaded(() => api<HtmlCheck>(`effects/${id}/checks/html`, 'POST'), id)
  if (!value) return error ? <p class="notice error">{error}</p> : null
  const { features, clients, unread, credit } = value
  return (
    <>
      <h3>Support in {Object.keys(clients).length} mail clients</h3>
      {unread && <p class="notice warning">{unread}</p>}
      <ul class="items">
        {features.map((feature) => (
          <Feature key={feature.slug} feature={feature} clients={clients} />
        ))}
      </ul>
      <p class="muted">{credit}</p>
    </>
  )
}

export function MailChecks({ mail: { id, html } }: { mail: EmailEffect }) {
  return (
    <div class="checks">
      <h3>Links</h3>
      <Links id={id} />
      {html && <Support id={id} />}
    </div>
  )
}
