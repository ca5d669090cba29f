// What a search says of its findings, and of how far it got.
import { counted, listed, printable } from '@sinkbox/core'
import type { FoundFault, SearchResult, Trial } from './search.ts'

export const countOf = (trials: readonly Trial[], ...fates: Trial['fate'][]) =>
  trials.filter(({ fate }) => fates.includes(fate)).length

/** `cut at the refund $40.00 of pi_1182, then error at its try 2` */
export const planText = ({ plan }: Pick<Trial, 'plan'>) =>
  plan
    .map(({ call, mishap }) => `${mishap} at the ${call.label}${call.skip > 0 ? ` (try ${call.skip + 1})` : ''}`)
    .join(', then ')

export function headlineOf({ faults, broken }: FoundFault<unknown>): string {
  const gates = listed(broken.map(({ gate }) => gate))
  return `With ${faults.length === 0 ? 'no added fault' : counted(faults.length, 'fault')}, the program breaks ${gates}.`
}

export function findingText(finding: FoundFault<unknown>): string {
  const { story, broken, isConfirmed, alike } = finding
  const gates = broken.flatMap(({ gate, message }) => `✗ ${gate}: ${message}`.split('\n'))
  const repeat = isConfirmed ? 'A second run confirmed it.' : 'A second run went otherwise, so the program varies.'
  const others = alike > 0 ? ` ${counted(alike, 'other plan')} led to the same.` : ''
  const lines = [...story, ...gates, repeat + others].map((line) => `  ${printable(line)}`.trimEnd())
  return [headlineOf(finding), ...lines].join('\n')
}

function examplesOf(trials: readonly Trial[], fate: Trial['fate']): string[] {
  const all = trials.filter((trial) => trial.fate === fate)
  return [...all.slice(0, 3).map(planText), ...(all.length > 3 ? [`… and ${all.length - 3} more`] : [])].map(
    (line) => `  ${line}`,
  )
}

export function coverageText({ trials, runs, depth, cutAt, findings }: SearchResult<unknown>): string {
  if (trials.length === 0 && findings.length > 0)
    return 'The search did not begin, since the program must first pass with no fault.'
  const [missed, left] = [countOf(trials, 'not tried'), countOf(trials, 'left')]
  const tried = counted(countOf(trials, 'passed', 'failed'), 'plan')
  const lines = [
    `Tried ${tried} of up to ${counted(depth, 'fault')}, in ${counted(runs, 'run')}, and skipped ${countOf(trials, 'skipped')} as equivalent.`,
  ]
  if (missed > 0)
    lines.push(
      `Not tried, since a fault never met its call: ${counted(missed, 'plan')}.`,
      ...examplesOf(trials, 'not tried'),
    )
  if (cutAt) {
    const deeper = cutAt < depth ? ', and all with more faults' : ''
    lines.push(
      `The search was cut short. Left: ${counted(left, 'plan')} of ${counted(cutAt, 'fault')}${deeper}.`,
      ...examplesOf(trials, 'left'),
    )
  }
  return lines.join('\n')
}

export function verdictText({ findings, trials, cutAt }: SearchResult<unknown>): string {
  if (findings.length > 0) return `The search made ${counted(findings.length, 'finding')}.`
  const isWhole = !cutAt && countOf(trials, 'not tried') === 0
  return isWhole
    ? 'No fault made the program break a gate.'
    : 'The plans that were tried broke no gate, but not all were tried.'
}

/** Why a search with no finding proves nothing, if it doesn't. */
export function whyVoid({ findings, trials }: SearchResult<unknown>): string | undefined {
  return findings.length === 0 && countOf(trials, 'passed') === 0
    ? 'No fault was tried, so the search shows nothing.'
    : undefined
}
