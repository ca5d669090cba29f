import { useEffect, useState } from 'preact/hooks'

/** All that the address bar holds, so that any view can be linked to. */
export interface Place {
  sandbox?: string
  /** An effect or a failed assertion. */
  item?: string
  tab?: string
  q?: string
  reads?: string
  deleted?: string
  /** The failed assertion whose explanation stands above the effect. */
  why?: string
  /** The details fill the window. */
  full?: string
}

export const currentPlace = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)))

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`
}

/** Moving within a sandbox replaces the history entry, so that Back leaves it in one step. */
export function go(change: Place): void {
  history.replaceState(history.state, '', linkTo({ ...currentPlace(), ...change }))
  dispatchEvent(new Event('hashchange'))
}

/** At this width the details cover the list. The same figure is in shell.css. */
const NARROW = '(width <= 1000px)'

/** Where the details cover the list, they get a history entry of their own, so that Back leads to the list. */
export function openItem(item: string): void {
  if (matchMedia(NARROW).matches && !currentPlace().item) history.pushState({ isOverList: true }, '')
  go({ item, tab: undefined })
}

export function closeItem(): void {
  if (history.state?.isOverList) history.back()
  else go({ item: undefined, tab: undefined, why: undefined, full: undefined })
}

export function usePlace(): Place {
  const [place, setPlace] = useState(currentPlace)
  useEffect(() => {
    const update = () => setPlace(currentPlace())
    addEventListener('hashchange', update)
    update()
    return () => removeEventListener('hashchange', update)
  }, [])
  return place
}
