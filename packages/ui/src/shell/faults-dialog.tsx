import { counted, FAULT_ACTIONS, type FaultAction, parseSearch } from '@sinkbox/core'
import type { SandboxSummary } from '@sinkbox/judge'
import { useEffect, useRef, useState } from 'preact/hooks'
import { api } from '../api.ts'

const OWN_FIELDS: Partial<Record<FaultAction, { name: string; label: string; example: string }>> = {
  error: { name: 'status', label: 'Status', example: '500' },
  'rate-limit': { name: 'retryAfter', label: 'Retry after (s)', example: '1' },
  delay: { name: 'delayMs', label: 'Delay (ms)', example: '2000' },
  omit: { name: 'field', label: 'Field', example: 'status' },
  outage: { name: 'sink', label: 'Sink', example: 'all' },
}

function faultOf(form: HTMLFormElement): object {
  const given = [...new FormData(form)].filter(([, value]) => value !== '')
  const read = (name: string, text: string) =>
    name === 'match' ? parseSearch(text) : /^\d+$/.test(text) && name !== 'field' ? Number(text) : text
  // A person who tries a fault by hand is not making a claim that it must fire.
  return { optional: true, ...Object.fromEntries(given.map(([name, value]) => [name, read(name, String(value))])) }
}

export function FaultsDialog({ sandbox: { id, faults }, onClose }: { sandbox: SandboxSummary; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const [action, setAction] = useState<FaultAction>('error')
  const [error, setError] = useState<string>()
  useEffect(() => dialog.current?.showModal(), [])
  const attempt = (work: () => Promise<unknown>) =>
    Promise.resolve()
      .then(work)
      .then(
        () => setError(undefined),
        (failure: Error) => setError(failure.message),
      )
  const extra = OWN_FIELDS[action]

  function arm(event: SubmitEvent): void {
    event.preventDefault()
    attempt(() => api(`sandboxes/${id}/faults`, 'POST', faultOf(event.target as HTMLFormElement)))
  }

  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="faults-title">
      <h2 id="faults-title">Faults</h2>
      <form onSubmit={arm}>
        {action !== 'outage' && (
          <label class="wide">
            Match
            <input name="match" required placeholder="kind:refund amount:>$100" spellcheck={false} />
          </label>
        )}
        <label>
          Do
          <select
            name="do"
            value={action}
            onChange={({ currentTarget }) => setAction(currentTarget.value as FaultAction)}
          >
            {FAULT_ACTIONS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        {action !== 'outage' && action !== 'omit' && (
          <label>
            When
            <select name="when">
              <option value="before">before commit</option>
              <option value="after">after commit</option>
            </select>
          </label>
        )}
        <label>
          Times
          <input name="times" placeholder={action === 'outage' ? 'always' : '1'} />
        </label>
        {extra && (
          <label key={extra.name}>
            {extra.label}
            <input name={extra.name} placeholder={extra.example} />
          </label>
        )}
        <div class="wide actions">
          <button type="submit" class="primary">
            Arm
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
      </form>
      {error && (
        <p class="notice error" role="alert">
          {error}
        </p>
      )}
      <ul>
        {faults.map((fault) => (
          <li key={fault.id}>
            <span>{fault.description}</span>
            <span class="muted">fired {counted(fault.fired, 'time')}</span>
            {fault.armed && (
              <button type="button" onClick={() => attempt(() => api(`sandboxes/${id}/faults/${fault.id}`, 'DELETE'))}>
                Lift
              </button>
            )}
          </li>
        ))}
      </ul>
    </dialog>
  )
}
