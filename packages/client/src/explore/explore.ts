import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError, unknownName } from '@sinkbox/core'
import {
  countOf,
  coverageText,
  findingText,
  type Policy,
  Search,
  type SearchLimits,
  underFaults,
  verdictText,
  whyVoid,
  withSomeGate,
} from '@sinkbox/judge'
import type { World } from '@sinkbox/kinds'
import { SinkboxAssertionError, SinkboxError } from '../errors.ts'
import { withData } from '../files/files.ts'
import type { Box } from '../sandbox/box.ts'
import { type Agent, NO_CRASH, play } from './play.ts'

export interface ExploreOptions extends Omit<SearchLimits, 'crash'> {
  world?: World | string | URL
  /** Without one, the search looks for duplicates and endless retries. */
  policy?: Policy | string | URL
  seed?: string | number
  /** For each run. 30 seconds unless given. */
  timeoutMs?: number
}

/** What a search that found nothing has covered, in plans of faults. */
export interface Coverage {
  tried: number
  /** Another plan stood for each of these. */
  skipped: number
  /** One of their faults never met its call. */
  notTried: number
  /** Above 0 if `maxRuns` or `maxTimeMs` cut the search short. */
  left: number
  runs: number
  text: string
}

const OPTIONS: (keyof ExploreOptions)[] = [
  'world',
  'policy',
  'seed',
  'timeoutMs',
  'depth',
  'jobs',
  'maxRuns',
  'maxTimeMs',
  'hangMs',
]

export async function explore(
  makeBox: (options: Pick<ExploreOptions, 'world' | 'seed'> & { name: string }) => Promise<Box>,
  options: ExploreOptions,
  agent: Agent,
): Promise<Coverage> {
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key as keyof ExploreOptions))
  if (stray) throw new SinkboxError(stray === 'crash' ? NO_CRASH : unknownName('option', stray, OPTIONS))
  if (typeof agent !== 'function')
    throw new SinkboxError('explore() takes options, and then a function that runs the agent.')
  const { world, seed = 0, timeoutMs = 30_000, policy: source } = options
  const path = source instanceof URL ? fileURLToPath(source) : source
  const base = typeof path === 'string' ? dirname(path) : '.'
  const policy = withSomeGate(await withData(source, async (data = {}) => data))

  const result = await (async () =>
    new Search(async (faults) => {
      await using box = await makeBox({ name: 'fault search', world, seed })
      return await play(box, underFaults(policy, faults), agent, base, timeoutMs)
    }, options).run())().catch((error) =>
    Promise.reject(error instanceof InputError ? new SinkboxError(error.message) : error),
  )

  const { findings, trials, runs } = result
  const text = [verdictText(result), ...findings.map(findingText), coverageText(result)].join('\n\n')
  if (findings.length > 0) throw new SinkboxAssertionError(text)
  if (whyVoid(result)) throw new SinkboxError(`${whyVoid(result)}\n${coverageText(result)}`)
  const [skipped, notTried, left] = [countOf(trials, 'skipped'), countOf(trials, 'not tried'), countOf(trials, 'left')]
  return { tried: countOf(trials, 'passed'), skipped, notTried, left, runs, text }
}
