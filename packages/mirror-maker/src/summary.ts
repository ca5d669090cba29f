// What `sinkbox mirror` prints.
import { counted, listed, printable } from '@sinkbox/core'
import type { Agreement } from './check/check.ts'
import type { Made } from './make.ts'

const MOST_LINES = 40

function section(heading: string, lines: string[]): string[] {
  const more = lines.length > MOST_LINES ? [`… and ${lines.length - MOST_LINES} more`] : []
  return lines.length > 0
    ? [[heading, ...[...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${printable(line)}`)].join('\n')]
    : []
}

export function summaryOf({ file: { resources, routes }, notes, assumed }: Made): string {
  const all = Object.entries(routes)
  const doing = (does: string) => all.flatMap(([name, route]) => (route.does === does ? name : []))
  const lines = Object.entries(resources).map(([name, { id, parent, single, unique }]) => {
    const meanings = all.flatMap(([, { resource, does, action }]) =>
      resource === name && does !== 'guess' ? (action ?? does) : [],
    )
    const traits = [
      single ? 'only one' : `by ${listed(id)}`,
      parent && `under ${parent}`,
      unique && `unique ${listed(unique)}`,
    ]
    return `${name} (${traits.filter(Boolean).join(', ')}): ${[...new Set(meanings)].join(', ')}`
  })
  const [guesses, answers] = [doing('guess'), doing('answer')]
  const understood = all.length - guesses.length - answers.length - assumed.length
  return [
    `Understood ${understood} of ${counted(all.length - assumed.length, 'operation')}, as ${counted(lines.length, 'resource')}.`,
    ...section('Resources:', lines),
    ...section('Not recorded, but assumed to work like the others:', assumed),
    ...section('Not understood. Each is logged as a write, marked as a guess, and changes nothing:', guesses),
    ...section('Reads with no state behind them, whose answers are made up:', answers),
    ...notes.map(printable),
  ].join('\n\n')
}

const percent = (part: number, whole: number) => `${Math.floor((100 * part) / Math.max(whole, 1))}%`

export function agreementText({ steps, agreeing, fields, equalFields, disagreements, firstSights }: Agreement): string {
  return [
    ...section('These steps disagree:', disagreements),
    `${agreeing} of ${counted(steps, 'step')} agree (${percent(agreeing, steps)}). Of all recorded fields but times, ${percent(equalFields, fields)} are equal.`,
    ...(firstSights > 0
      ? [`Not counted: ${counted(firstSights, 'read')} from which the starting state was taken.`]
      : []),
  ].join('\n\n')
}
