import { useEffect, useRef } from 'preact/hooks'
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
  onMenu,
}: {
  search: string
  invalid: boolean
  status: Live['status']
  onMenu(): void
}) {
  const input = useRef<HTMLInputElement>(null)
  const typing = useRef(0)
  useEffect(applyTheme, [])
  useEffect(() => {
    if (input.current) input.current.value = search
  }, [search])
  useKeys({ '/': () => input.current?.focus() })

  function searchIn(delayMs: number): void {
    clearTimeout(typing.current)
    typing.current = window.setTimeout(() => go({ q: input.current?.value }), delayMs)
  }

  return (
    <header>
      <button type="button" class="plain menu" aria-label="Sandboxes" onClick={onMenu}>
        <Icon name="menu" />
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
          placeholder="kind:email to:ann@example.test mentions:$40 outcome:refused"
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
