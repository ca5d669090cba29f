const DAY: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' }

/** The time of day, after the date unless that is today's. */
export function whenOf(at: string): string {
  const [then, now] = [new Date(at), new Date()]
  const time = then.toTimeString().slice(0, 8)
  if (then.toDateString() === now.toDateString()) return time
  const year = then.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return `${then.toLocaleDateString(undefined, { ...DAY, year })} ${time.slice(0, 5)}`
}
