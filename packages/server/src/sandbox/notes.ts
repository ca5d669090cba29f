// A sandbox's steps and failed assertions, for the live view.
import type { NoteRow } from '@sinkbox/judge'
import type { Log } from '../log/log.ts'

export const NOTES = 'server.notes'
export const MOST_NOTES = 1000

/** Less than the time between two effects' arrivals. */
const INSTANT_MS = 0.001

/** The times of arrival are not stored, so each note takes its place from the effect before it. */
export function restoredNotes(rows: ReadonlyMap<string, unknown>, log: Log): NoteRow[] {
  return ([...rows.values()] as NoteRow[]).map((note) => {
    const [before, next] = [log.at(note.after), log.at(Math.max(note.after, log.dropped) + 1)]
    const earliest = before ? log.arrivalOf(before) + INSTANT_MS : 0
    const latest = next ? log.arrivalOf(next) - INSTANT_MS : Infinity
    return { ...note, arrivedAt: Math.min(Math.max(note.arrivedAt, earliest), latest) }
  })
}
