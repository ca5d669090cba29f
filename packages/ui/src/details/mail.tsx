import { stringifyJson } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { useState } from 'preact/hooks'
import { request, useLoaded } from '../api.ts'
import { toBase64 } from '../snippets.ts'
import { answerView, attachmentsView, fieldsView, Pairs, Raw, Text, type View } from './parts.tsx'

const FRAME_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; font-src data:"

/**
 * The frame's sandbox and policy are what stop scripts and loads. This also takes out what a policy doesn't cover,
 * such as a hint to connect early, and puts the mail's own images in.
 */
async function framed({ id, html, attachments }: EmailEffect): Promise<string> {
  const page = new DOMParser().parseFromString(html, 'text/html')
  for (const element of page.querySelectorAll(
    'script, link, meta, base, iframe, frame, object, embed, template, noscript',
  ))
    element.remove()
  for (const link of page.querySelectorAll('a, area')) {
    link.setAttribute('title', link.getAttribute('href') ?? '')
    link.setAttribute('href', '#')
    link.setAttribute('target', '_blank')
  }
  let markup = page.documentElement.outerHTML
  for (const [index, { contentId, contentType }] of attachments.entries()) {
    if (!contentId || !/^image\/[\w.+-]+$/.test(contentType)) continue
    const bytes = new Uint8Array(await (await request(`effects/${id}/attachments/${index}`)).arrayBuffer())
    markup = markup.replace(/cid:([^"'()\s]+)/g, (whole, name) =>
      name === contentId ? `data:${contentType};base64,${toBase64(bytes)}` : whole,
    )
  }
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><style>body{font-family:system-ui,sans-serif}</style>${markup}`
}

function Rendered({ mail }: { mail: EmailEffect }) {
  const [phone, setPhone] = useState(false)
  const { value } = useLoaded(() => framed(mail), mail.id)
  return (
    <div class="rendered">
      <div class="actions">
        <span class="muted">Scripts and remote images are blocked.</span>
        <label class="check">
          <input type="checkbox" checked={phone} onChange={() => setPhone(!phone)} />
          Phone width
        </label>
      </div>
      {value && <iframe key={mail.id} title="The mail" sandbox="" srcdoc={value} class={phone ? 'phone' : ''} />}
    </div>
  )
}

function Envelope({ mail: { envelopeFrom, to, cc, bcc, headers } }: { mail: EmailEffect }) {
  const roleOf = (address: string) =>
    bcc.includes(address) ? 'in no header (Bcc)' : cc.includes(address) ? 'in Cc' : 'in To'
  return (
    <>
      <h3>Delivered by the envelope</h3>
      <Pairs
        of={{
          'MAIL FROM': envelopeFrom || '<>',
          'RCPT TO': to.map((address) => (
            <div key={address}>
              {address} <span class="muted">{roleOf(address)}</span>
            </div>
          )),
        }}
      />
      <h3>Shown in the headers</h3>
      <Pairs of={{ From: headers.from, To: headers.to, Cc: headers.cc, 'Reply-To': headers['reply-to'] }} />
    </>
  )
}

export function mailView(mail: EmailEffect): View {
  const { id, subject, from, to, codes, html, text, links, headers, template, response, scheduledAt } = mail
  return {
    title: subject || (template ? `Template ${template.id}` : '(no subject)'),
    facts: {
      From: from,
      To: to.join(', '),
      Codes: codes.join(', '),
      'Sent by': mail.request && mail.provider,
      'Scheduled for': scheduledAt,
    },
    actions: (
      <a class="button" href={`api/effects/${id}/raw`} download>
        {mail.request ? 'Download request' : 'Download .eml'}
      </a>
    ),
    tabs: {
      HTML: html && <Rendered mail={mail} />,
      Text: text && <Text>{text}</Text>,
      Template: template && <Text json>{stringifyJson(template)}</Text>,
      Attachments: attachmentsView(mail),
      Links: links.length > 0 && (
        <ul class="items">
          {links.map((link) => (
            <li key={link}>
              {/^https?:/i.test(link) ? (
                <a href={link} target="_blank" rel="noreferrer noopener">
                  {link}
                </a>
              ) : (
                link
              )}
            </li>
          ))}
        </ul>
      ),
      Envelope: <Envelope mail={mail} />,
      Headers: fieldsView(headers),
      Source: <Raw id={id} />,
      Answer: answerView(response),
    },
  }
}
