import { rmSync, writeFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { withPaths } from '@sinkbox/client/internal'
import { countOf, findingText, headlineOf, type Policy, planText, type SearchResult } from '@sinkbox/judge'
import { clearReports } from '../reports/files.ts'
import { junitText } from '../reports/junit.ts'
import type { Occasion } from '../reports/markup.ts'
import type { Run } from '../runs/run-once.ts'
import { searchPage } from './page.ts'

export interface Searched extends Occasion {
  /** The policy that was searched under, and the folder that its paths start from. */
  rules: Policy
  base: string
  blindSpots: string[]
  seconds: number
}

export function clearSearchReports(folder: string): void {
  clearReports(folder)
  rmSync(join(folder, 'found.yaml'), { force: true })
}

/** The policy, with paths that start from `folder`. */
function moved(policy: Policy, base: string, folder: string): Policy {
  const path = (given: string) => relative(folder, resolve(base, given))
  const { world, plan } = policy
  return {
    ...policy,
    world: world && withPaths(world, path),
    plan: plan && 'baseline' in plan ? { ...plan, baseline: path(plan.baseline) } : plan,
  }
}

async function foundText({ findings }: SearchResult<Run>, policy: Policy): Promise<string> {
  const scenarios = findings.map((finding, position) => ({
    name: `${position + 1}. ${headlineOf(finding)}`,
    ...(finding.faults.length > 0 && { mayGiveUp: true, faults: finding.faults }),
  }))
  const secrets = policy.secrets?.map((secret) => (typeof secret === 'string' ? secret : secret.name))
  const env = policy.env && Object.fromEntries(Object.entries(policy.env).filter(([name]) => !secrets?.includes(name)))
  const text = (await import('yaml')).default.stringify(
    { ...policy, env, $schema: undefined, scenarios },
    { lineWidth: 0 },
  )
  return `# Give this to "sinkbox run" as --policy, with the search's --world, --seed and command.\n${text}`
}

function junitOf({ findings, trials }: SearchResult<Run>, seconds: number): string {
  const open = trials.filter(({ fate }) => fate !== 'failed' && fate !== 'skipped')
  const cases = [
    ...findings.map((finding, position) => ({ name: `finding ${position + 1}`, failure: findingText(finding) })),
    ...open.map((trial) => ({ name: planText(trial), skipped: trial.fate === 'passed' ? undefined : trial.fate })),
  ]
  return junitText([{ name: 'fault search', seconds, cases }])
}

export async function writeSearchReports(folder: string, result: SearchResult<Run>, searched: Searched): Promise<void> {
  const { rules, base, blindSpots, seconds, ...occasion } = searched
  const { trials, runs, depth } = result
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text)
  const findings = result.findings.map(({ run: { log, timeline }, ...finding }, position) => {
    const name = `runs/${position + 1}-finding-1.jsonl`
    if (log) write(name, log)
    return { ...finding, timeline, log: log && name }
  })
  const [skipped, notTried, left] = [countOf(trials, 'skipped'), countOf(trials, 'not tried'), countOf(trials, 'left')]
  const coverage = { depth, runs, tried: countOf(trials, 'passed', 'failed'), skipped, notTried, left }
  const report = { version: 1, pass: findings.length === 0, ...occasion, blindSpots, coverage, findings }
  write('report.json', `${JSON.stringify(report, null, 2)}\n`)
  write('junit.xml', junitOf(result, seconds))
  write('report.html', searchPage(result, blindSpots, occasion))
  if (findings.length > 0) write('found.yaml', await foundText(result, moved(rules, base, folder)))
}
