import type { Anchor, Attachment, Fields } from '@sinkbox/core'
import type { ComponentChildren } from 'preact'
import { request, useLoaded } from '../api.ts'
import { indentJson } from '../snippets/indent-json.ts'

/** What one kind of effect adds to the details pane. A tab with no content is left out. */
export interface View {
  title: string
  facts: Record<string, ComponentChildren>
  actions?: ComponentChildren
  /** Shown above the tabs. */
  lead?: ComponentChildren
  tabs: Record<string, ComponentChildren>
}

const MOST_CHARACTERS = 200_000

export function Text({ children: text, json }: { children: string; json?: boolean }) {
  const cut = text.length > MOST_CHARACTERS
  const shown = json && !cut ? indentJson(text) : text.slice(0, MOST_CHARACTERS)
  const tokens = json && shown.length < 50_000 ? shown.split(/("(?:[^"\\]|\\.)*":?)/) : [shown]
  return (
    <pre>
      {tokens.map((token, position) =>
        position % 2 ? (
          <span key={position} class={token.endsWith(':') ? 'key' : 'string'}>
            {token}
          </span>
        ) : (
          token
        ),
      )}
      {cut && '\n… Download it to see the rest.'}
    </pre>
  )
}

export const rawOf = async (id: string) => new Uint8Array(await (await request(`effects/${id}/raw`)).arrayBuffer())

export function Raw({ id }: { id: string }) {
  const { value, error } = useLoaded(() => rawOf(id), id)
  return <Text>{error ?? new TextDecoder().decode(value)}</Text>
}

export function Pairs({ of }: { of: Record<string, ComponentChildren> }) {
  const given = Object.entries(of).filter(([, value]) => value !== undefined && value !== '' && value !== false)
  return (
    <dl>
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function fieldsView(fields: Fields | undefined): ComponentChildren {
  const entries = Object.entries(fields ?? {})
  return (
    entries.length > 0 && (
      <div class="mono">
        <Pairs of={Object.fromEntries(entries.map(([name, values]) => [name, [values].flat().join('\n') || ' ']))} />
      </div>
    )
  )
}

export function answerView(response: { status: number; body: string } | undefined): ComponentChildren {
  return (
    response && (
      <>
        <p>
          <b>HTTP {response.status}</b>
        </p>
        <Text json={/^\s*[[{]/.test(response.body)}>{response.body}</Text>
      </>
    )
  )
}

/** Only a web address opens. */
export function Link({ url }: { url: string }) {
  if (!/^https?:/i.test(url)) return <span>{url}</span>
  return (
    <a href={url} target="_blank" rel="noreferrer noopener">
      {url}
    </a>
  )
}

export function linksView({ links = [], anchors = [] }: { links?: string[]; anchors?: Anchor[] }): ComponentChildren {
  const labels = new Map(anchors.map(({ url, text }) => [url, text === url ? '' : text]))
  return (
    links.length > 0 && (
      <ul class="items">
        {links.map((url) => (
          <li key={url}>
            <Link url={url} />
            <span class="muted">{labels.get(url)}</span>
          </li>
        ))}
      </ul>
    )
  )
}

export function attachmentsView({ id, attachments }: { id: string; attachments: Attachment[] }): ComponentChildren {
  return (
    attachments.length > 0 && (
      <ul class="items">
        {attachments.map(({ filename, contentType, size }, index) => (
          <li key={index}>
            <a href={`api/effects/${id}/attachments/${index}`} download>
              {filename.replace(/\p{Bidi_Control}/gu, '') || '(no name)'}
            </a>
            <span class="muted">
              {contentType} · {size < 1000 ? `${size} bytes` : `${(size / 1000).toFixed(1)} kB`}
            </span>
          </li>
        ))}
      </ul>
    )
  )
}
