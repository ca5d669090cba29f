import { useEffect, useState } from 'preact/hooks'

/** All that the address bar holds, so that any view can be linked to. */
export interface Place {
  sandbox?: string
  /** An effect or a failed assertion. */
  item?: string
  tab?: string
  q?: string
  reads?: string
}

export const currentPlace = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)))

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`
}

/** Moving within a sandbox replaces the history entry, so that Back leaves it in one step. */
export function go(change: Place): void {
  history.replaceState(null, '', linkTo({ ...currentPlace(), ...change }))
  dispatchEvent(new Event('hashchange'))
}

export function usePlace(): Place {
  const [place, setPlace] = useState(currentPlace)
  useEffect(() => {
    const update = () => setPlace(currentPlace())
    addEventListener('hashchange', update)
    return () => removeEventListener('hashchange', update)
  }, [])
  return place
}
