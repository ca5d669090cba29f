// Runs a program under one plan of faults after another, and keeps the plans that make it break a gate.
import { InputError } from '@sinkbox/core'
import type { Fault } from '../api/faults.ts'
import type { GateResult } from '../gates/policy.ts'
import type { Call } from './calls.ts'
import { courseOf, faultOf, hitBy, keyOf, type Plan, stepsAfter } from './plans.ts'
import { storyOf } from './story.ts'

export interface SearchLimits {
  /** The most faults in one run. 2 unless given. */
  depth?: number
  /** Also end the program after each write, and start it again. */
  crash?: boolean
  /** How many runs go on at once. 1 unless given. */
  jobs?: number
  maxRuns?: number
  maxTimeMs?: number
  /** How long a reply hangs before its connection is dropped. 1000 unless given. */
  hangMs?: number
}

export interface Played {
  calls: Call[]
  gates: GateResult[]
}

export interface Trial {
  plan: Plan
  /** `not tried`: one of its faults never fired. `skipped`: another plan stands for it. `left`: the search ended first. */
  fate: 'passed' | 'failed' | 'not tried' | 'skipped' | 'left'
}

export interface FoundFault<Run> {
  /** Empty, if the program breaks a gate with no fault at all. */
  faults: Fault[]
  story: string[]
  broken: GateResult[]
  /** A second run broke the same gates. */
  isConfirmed: boolean
  /** How many other plans went wrong in the same way. */
  alike: number
  run: Run
}

export interface SearchResult<Run> {
  clean: Run
  trials: Trial[]
  findings: FoundFault<Run>[]
  /** With the first, and those that shrank or confirmed a finding. */
  runs: number
  depth: number
  /** The depth at which a limit ended it, if one did. */
  cutAt?: number
}

const brokenIn = ({ gates }: Played) => gates.filter(({ pass }) => !pass)
const namesOf = (run: Played) => String(brokenIn(run).map(({ gate }) => gate))

/** Findings are alike if they break the same gates with the same calls. With none to blame, the last fault's call counts. */
function sortOf(plan: Plan, run: Played): string {
  const blamed = run.calls.filter(({ seq }) => brokenIn(run).some(({ effects }) => effects?.includes(seq)))
  return `${namesOf(run)} ${[...new Set(blamed.map(({ name }) => name))].sort().join() || plan.at(-1)?.call.name}`
}

function checkLimits(limits: SearchLimits): void {
  for (const name of ['depth', 'jobs', 'maxRuns', 'maxTimeMs', 'hangMs'] as const) {
    const value = limits[name]
    if (value !== undefined && !(Number.isInteger(value) && value >= 1))
      throw new InputError(`${name} must be a whole number, 1 or more.`)
  }
}

export class Search<Run extends Played> {
  readonly trials: Trial[] = []
  #runs = 0
  readonly #played = new Map<string, Promise<Run>>()
  readonly #began = Date.now()

  /** `play` runs the program once with these faults. `job` is below `jobs`, and no two runs have it at once. */
  constructor(
    private readonly play: (faults: Fault[], job: number) => Promise<Run>,
    private readonly limits: SearchLimits,
    private readonly onProgress: (trials: readonly Trial[]) => void = () => {},
  ) {
    checkLimits(limits)
  }

  async run(): Promise<SearchResult<Run>> {
    const { depth = 2 } = this.limits
    const clean = await this.#once([])
    const failures: [Plan, Run][] = brokenIn(clean).length > 0 ? [[[], clean]] : []
    if (failures.length === 0 && clean.calls.length === 0)
      throw new InputError('The program made no call, so there is nothing to search.')
    let parents: [Plan, Run][] = failures.length > 0 ? [] : [[[], clean]]
    let cutAt: number | undefined
    for (let level = 1; level <= depth && !cutAt; level++) {
      const trials = this.#plan(parents, clean)
      const done = await this.#tryAll(trials)
      failures.push(...done.filter(([, run]) => brokenIn(run).length > 0))
      parents = done.filter(([plan, run]) => brokenIn(run).length === 0 && this.#fateOf(plan, run) === 'passed')
      if (trials.some(({ fate }) => fate === 'left')) cutAt = level
    }
    const findings = await this.#findingsOf(failures)
    return { clean, trials: this.trials, findings, runs: this.#runs, depth, cutAt }
  }

  #faultsOf(plan: Plan): Fault[] {
    return plan.map((step) => faultOf(step, this.limits.hangMs ?? 1000))
  }

  #anew(plan: Plan, job = 0): Promise<Run> {
    this.#runs++
    return this.play(this.#faultsOf(plan), job)
  }

  #once(plan: Plan, job = 0): Promise<Run> {
    const run = this.#played.get(keyOf(plan)) ?? this.#anew(plan, job)
    this.#played.set(keyOf(plan), run)
    return run
  }

  /** A gate that broke is a finding even if the plan went astray. */
  #fateOf(plan: Plan, run: Run): Trial['fate'] {
    if (brokenIn(run).length > 0) return 'failed'
    return plan.every((step) => hitBy(step, run.calls)) ? 'passed' : 'not tried'
  }

  /** Adds the plans with one more fault. Those that another plan stands for are skipped. */
  #plan(parents: [Plan, Run][], clean: Run): Trial[] {
    const failing = new Set(this.trials.flatMap(({ plan, fate }) => (fate === 'failed' ? keyOf(plan) : [])))
    const seen = new Set<string>()
    const isFirst = (key: string) => !seen.has(key) && Boolean(seen.add(key))
    const ranked = parents.flatMap(([parent, { calls }]) => {
      const isNewCourse = isFirst(courseOf(calls))
      return stepsAfter(parent, calls, clean.calls)
        .filter(({ step }) => this.limits.crash || step.mishap !== 'crash')
        .map(({ step, rank }) => {
          const plan = [...parent, step]
          const isNew = isNewCourse && !failing.has(keyOf([step])) && isFirst(keyOf(plan))
          return { rank, trial: { plan, fate: isNew ? 'left' : 'skipped' } satisfies Trial }
        })
    })
    const trials = ranked.sort((a, b) => a.rank - b.rank).map(({ trial }): Trial => trial)
    for (const trial of trials) this.trials.push(trial)
    return trials
  }

  async #tryAll(trials: Trial[]): Promise<[Plan, Run][]> {
    const { jobs = 1, maxRuns = Infinity, maxTimeMs = Infinity } = this.limits
    const queue = trials.filter(({ fate }) => fate === 'left').entries()
    const done: [Plan, Run][] = []
    const errors: unknown[] = []
    const work = async (job: number) => {
      for (const [position, trial] of queue) {
        if (errors.length > 0 || this.#runs >= maxRuns || Date.now() - this.#began >= maxTimeMs) return
        const run = await this.#once(trial.plan, job)
        trial.fate = this.#fateOf(trial.plan, run)
        done[position] = [trial.plan, run]
        this.onProgress(this.trials)
      }
    }
    await Promise.all(Array.from({ length: jobs }, (_, job) => work(job).catch((error) => errors.push(error))))
    if (errors.length > 0) throw errors[0]
    return done.filter(Boolean)
  }

  /** Leaves out each fault without which the same gates break. */
  async #shrink(plan: Plan, run: Run): Promise<[Plan, Run]> {
    for (const step of plan.length > 1 ? plan : []) {
      const fewer = plan.filter((each) => each !== step)
      const other = await this.#once(fewer)
      if (namesOf(other) === namesOf(run)) return this.#shrink(fewer, other)
    }
    return [plan, run]
  }

  async #findingsOf(failures: [Plan, Run][]): Promise<FoundFault<Run>[]> {
    const groups = new Map<string, [Plan, Run][]>()
    for (const [plan, run] of failures)
      groups.set(sortOf(plan, run), [...(groups.get(sortOf(plan, run)) ?? []), [plan, run]])
    const findings: FoundFault<Run>[] = []
    for (const [first, ...others] of groups.values()) {
      if (!first) continue
      const [plan, run] = await this.#shrink(...first)
      const broken = brokenIn(run)
      const isConfirmed = namesOf(await this.#anew(plan)) === namesOf(run)
      const story = storyOf(plan, run.calls, broken)
      findings.push({ faults: this.#faultsOf(plan), story, broken, isConfirmed, alike: others.length, run })
    }
    return findings
  }
}
