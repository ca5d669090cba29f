import { withContentIds } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { useState } from 'preact/hooks'
import { request, useLoaded } from '../api.ts'
import { toBase64 } from '../snippets/base64.ts'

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
  const pictures = new Map<string, string>()
  for (const [index, { contentId, contentType }] of attachments.entries()) {
    if (!contentId) continue
    const bytes = new Uint8Array(await (await request(`effects/${id}/attachments/${index}`)).arrayBuffer())
    // A browser tells a picture by its bytes, where the sender gave it no proper type.
    const type = /^image\/[\w.+-]+$/.test(contentType) ? contentType : 'image/png'
    pictures.set(contentId, `data:${type};base64,${toBase64(bytes)}`)
  }
  const markup = withContentIds(page.documentElement.outerHTML, pictures)
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><style>body{font-family:system-ui,sans-serif}</style>${markup}`
}

export function Rendered({ mail }: { mail: EmailEffect }) {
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
