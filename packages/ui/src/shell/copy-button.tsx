import { useState } from 'preact/hooks'

/** The clipboard API exists only on secure origins, and a container's address is not one. */
async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text)
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', write, { once: true })
  if (!document.execCommand('copy')) throw new Error('The browser refused to copy.')
}

export function CopyButton({
  label,
  text,
  shortcut,
}: {
  label: string
  text(): string | Promise<string>
  shortcut?: string
}) {
  const [result, setResult] = useState<string>()
  async function onClick() {
    setResult(
      await Promise.resolve(text())
        .then(copy)
        .then(
          () => 'Copied',
          () => 'Could not copy',
        ),
    )
    setTimeout(() => setResult(undefined), 1200)
  }
  return (
    <button type="button" onClick={onClick} aria-keyshortcuts={shortcut} aria-live="polite">
      {result ?? label}
    </button>
  )
}
