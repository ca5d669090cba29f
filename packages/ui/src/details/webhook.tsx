import type { HttpHead } from '@sinkbox/core'
import type { SandboxInfo } from '@sinkbox/judge'
import { specOf, type WebhookEffect } from '@sinkbox/kinds'
import { api } from '../api.ts'
import { CopyButton } from '../shell/copy-button.tsx'
import { asCurl } from '../snippets/curl.ts'
import { answerView, attachmentsView, fieldsView, linksView, Raw, rawOf, Text, type View } from './parts.tsx'

async function curlOf({ id, sandbox, path }: WebhookEffect): Promise<string> {
  const [{ env }, head, raw] = await Promise.all([
    api<SandboxInfo>(`sandboxes/${sandbox}`),
    api<HttpHead>(`effects/${id}/head`),
    rawOf(id),
  ])
  return asCurl(`${env.WEBHOOK_URL}${path}`, head, raw)
}

export function webhookView(hook: WebhookEffect): View {
  const { id, method, path, query, headers, text, json, form, size, response } = hook
  const chat = specOf('webhook').heading?.(hook)?.name
  return {
    title: chat ? `${chat} message` : `${method} ${path}`,
    facts: {
      Call: chat && `${method} ${path}`,
      Body: size > 0 && `${size.toLocaleString('en')} bytes, ${headers['content-type'] ?? 'no type'}`,
    },
    actions: (
      <>
        <CopyButton label="Copy as curl" text={() => curlOf(hook)} />
        {size > 0 && (
          <a class="button" href={`api/effects/${id}/raw`} download>
            Download body
          </a>
        )}
      </>
    ),
    tabs: {
      Message: hook.visibleText && (
        <>
          <Text>{hook.visibleText}</Text>
          {linksView(hook)}
        </>
      ),
      Body: fieldsView(form) || (text && <Text json={json !== undefined}>{text}</Text>),
      Files: attachmentsView(hook),
      Query: fieldsView(query),
      Headers: fieldsView(headers),
      Raw: size > 0 && <Raw id={id} />,
      Answer: answerView(response),
    },
  }
}
