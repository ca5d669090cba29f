import type { SandboxInfo } from '@sinkbox/judge'
import type { WebhookEffect } from '@sinkbox/kinds'
import { api } from '../api.ts'
import { CopyButton } from '../shell/copy-button.tsx'
import { asCurl } from '../snippets.ts'
import { answerView, attachmentsView, fieldsView, Raw, rawOf, Text, type View } from './parts.tsx'

async function curlOf(hook: WebhookEffect): Promise<string> {
  const [{ env }, raw] = await Promise.all([api<SandboxInfo>(`sandboxes/${hook.sandbox}`), rawOf(hook.id)])
  const query = new URLSearchParams(
    Object.entries(hook.query).flatMap(([name, values]) => [values].flat().map((value) => [name, value])),
  )
  return asCurl(`${env.WEBHOOK_URL}${hook.path}${query.size > 0 ? `?${query}` : ''}`, hook, raw)
}

export function webhookView(hook: WebhookEffect): View {
  const { id, method, path, query, headers, text, json, form, size, response } = hook
  return {
    title: `${method} ${path}`,
    facts: { Body: size > 0 && `${size.toLocaleString('en')} bytes, ${headers['content-type'] ?? 'no type'}` },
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
      Message: hook.visibleText && <Text>{hook.visibleText}</Text>,
      Body: fieldsView(form) || (text && <Text json={json !== undefined}>{text}</Text>),
      Files: attachmentsView(hook),
      Query: fieldsView(query),
      Headers: fieldsView(headers),
      Raw: size > 0 && <Raw id={id} />,
      Answer: answerView(response),
    },
  }
}
