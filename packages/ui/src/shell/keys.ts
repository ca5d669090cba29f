import { useLayoutEffect } from 'preact/hooks'

/** Single-key shortcuts, which stand back while someone types or a dialog is open. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element
      const scrolls = target.closest('.details') && /^(?:Arrow|Home|End)/.test(event.key)
      const action = Object.hasOwn(actions, event.key) ? actions[event.key] : undefined
      if (
        !action ||
        scrolls ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        target.closest('input:not([type=checkbox]), select, dialog')
      )
        return
      event.preventDefault()
      action()
    }
    document.addEventListener('keydown', onKey)
    return () => document.removeEventListener('keydown', onKey)
  })
}
