import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import type { Live } from '../live.ts'
import { go } from '../place.ts'
import { Icon } from './icons.tsx'
import { useKeys } from './keys.ts'

const STATUS_WORDS = { connecting: 'Connecting', live: 'Live', reconnecting: 'Reconnecting' }

function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem('sinkbox-theme') ?? ''
}

function toggleTheme(): void {
  const dark =
    (localStorage.getItem('sinkbox-theme') ?? (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark'
  localStorage.setItem('sinkbox-theme', dark ? 'light' : 'dark')
  applyTheme()
}

export function Header({
  search,
  invalid,
  status,
  unseen,
  onMenu,
}: {
  search: string
  invalid: boolean
  status: Live['status']
  unseen: number
  onMenu(): void
}) {
  const input = useRef<HTMLInputElement>(null)
  const typing = useRef(0)
  const typed = useRef('')
  useEffect(applyTheme, [])
  // The address lags behind the typing, so only a search that came from elsewhere is written into the field.
  useLayoutEffect(() => {
    if (input.current && search !== typed.current) input.current.value = search
    typed.current = search
  }, [search])
  useKeys({ '/': () => input.current?.focus() })

  function searchIn(delayMs: number): void {
    clearTimeout(typing.current)
    typing.current = window.setTimeout(() => {
      typed.current = input.current?.value ?? ''
      go({ q: typed.current })
    }, delayMs)
  }

  return (
    <header>
      <button type="button" class="plain menu" aria-label="Sandboxes" onClick={onMenu}>
        <Icon name="menu" />
        {unseen > 0 && <span class="dot" />}
      </button>
      <h1 class="brand">
        <Icon name="logo" />
        <span>Sinkbox</span>
      </h1>
      <label class="search">
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label="Search"
          aria-invalid={invalid}
          placeholder="to:ann subject:refund mentions:$40 -kind:webhook"
          spellcheck={false}
          onInput={() => searchIn(300)}
          onKeyDown={({ key }) => {
            if (key === 'Enter') searchIn(0)
            if (key === 'Enter' || key === 'Escape') input.current?.blur()
          }}
        />
        <kbd>/</kbd>
      </label>
      <span class={`status ${status}`} role="status">
        {STATUS_WORDS[status]}
      </span>
      <button type="button" class="plain" aria-label="Switch between light and dark" onClick={toggleTheme}>
        <Icon name="theme" />
      </button>
    </header>
  )
}
