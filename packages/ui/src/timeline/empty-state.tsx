import { shellQuote } from '@sinkbox/core'
import type { SandboxInfo } from '@sinkbox/judge'
import { api, useLoaded } from '../api.ts'
import { CopyButton } from '../shell/copy-button.tsx'
import { Icon } from '../shell/icons.tsx'

export function EmptyState({ sandbox }: { sandbox: string }) {
  const env = useLoaded(() => api<SandboxInfo>(`sandboxes/${sandbox}`), sandbox).value?.env
  if (!env) return null
  const variables = Object.entries(env).filter(([name]) => name !== 'SMTP_TLS_CERT')
  const trial = env.WEBHOOK_URL && `curl ${env.WEBHOOK_URL}/hello -d '{"refund":"$40.00"}'`
  return (
    <div class="empty" tabIndex={0}>
      <div class="brand">
        <Icon name="logo" />
      </div>
      <h3>Nothing has arrived yet</h3>
      <p>Point your app at these, and whatever it sends shows up here at once.</p>
      <pre>
        {variables.map(([name, value]) => (
          <div key={name}>
            <span class="muted">{name}=</span>
            {value}
          </div>
        ))}
      </pre>
      <CopyButton
        label="Copy for a shell"
        text={() => variables.map(([name, value]) => `export ${name}=${shellQuote(value)}\n`).join('')}
      />
      {trial && (
        <>
          <p>Or try it now:</p>
          <pre>{trial}</pre>
        </>
      )}
    </div>
  )
}
