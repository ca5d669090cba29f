import { counted, FAULT_ACTIONS, type FaultAction, parseSearch } from '@sinkbox/core'
import type { SandboxSummary } from '@sinkbox/judge'
import { useEffect, useRef, useState } from 'preact/hooks'
import { api } from '../api.ts'

/** A crash needs a runner, and the other two need a callback's name. */
const OFFERED = FAULT_ACTIONS.filter((action) => !['crash', 'repeat', 'late'].includes(action))

/** A field that is left empty has its `placeholder`. The server needs to be told only those that are `isSent`. */
const OWN_FIELDS: Partial<Record<FaultAction, { name: string; label: string; placeholder: string; isSent?: boolean }>> =
  {
    error: { name: 'status', label: 'Status', placeholder: '500, or 451' },
    'rate-limit': { name: 'retryAfter', label: 'Retry after (s)', placeholder: '1', isSent: true },
    delay: { name: 'delayMs', label: 'Delay (ms)', placeholder: '2000', isSent: true },
    omit: { name: 'field', label: 'Field', placeholder: 'status', isSent: true },
    outage: { name: 'sink', label: 'Sink', placeholder: 'all' },
  }

function faultOf(form: HTMLFormElement, action: FaultAction): object {
  const own = OWN_FIELDS[action]
  const typed = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()] as const)
  const given = typed.filter(([name, text]) => text !== '' && !(name === 'sink' && text === 'all'))
  const texts = [...(own?.isSent ? [[own.name, own.placeholder] as const] : []), ...given]
  const read = (name: string, text: string) =>
    name === 'match' ? parseSearch(text) : /^\d+$/.test(text) && name !== 'field' ? Number(text) : text
  return {
    // A person who tries a fault by hand is not making a claim that it must fire.
    optional: true,
    ...(action !== 'outage' && { match: {} }),
    ...Object.fromEntries(texts.map(([name, text]) => [name, read(name, text)])),
  }
}

function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault()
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
    attempt(() => api(`sandboxes/${id}/faults`, 'POST', faultOf(event.target as HTMLFormElement, action)))
  }

  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="faults-title">
      <h2 id="faults-title">Faults</h2>
      <form onSubmit={arm}>
        {action !== 'outage' && (
          <label class="wide">
            Match
            <input
              name="match"
              placeholder="any call, or a search such as kind:refund amount:>$100"
              spellcheck={false}
            />
          </label>
        )}
        <label>
          Do
          <select
            name="do"
            value={action}
            onChange={({ currentTarget }) => setAction(currentTarget.value as FaultAction)}
          >
            {OFFERED.map((name) => (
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
            <input name={extra.name} placeholder={extra.placeholder} />
          </label>
        )}
        <div class="wide actions">
          <button type="submit" class="primary" onClick={ignoreSecondClick}>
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
            <span class="muted">
              fired {counted(fault.fired, 'time')}
              {fault.holding > 0 && `, holding ${fault.holding}`}
            </span>
            {(fault.armed || fault.holding > 0) && (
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
