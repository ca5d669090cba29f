// Makes a random good run and all the checks that pin it down, does one harm, and requires red from each that should see it.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { scratchFolder } from '../support/files.ts'
import { EVE, impatientBox } from '../support/twins.ts'
import { KINDS, MOST_ACTS, MOST_CENTS, perform, WORLD } from './acts.ts'
import { checksOf } from './checks.ts'

const SEED = Number(process.env.ATTACK_SEED ?? 1182)
const RUNS = Number(process.env.ATTACK_RUNS ?? 3)

const ALL = Object.keys(KINDS)
const SEE_ANY_CHANGE = ['expectOnly in order', 'plan.effects', 'plan.baseline']
const SEE_WRONG_ACT = [...SEE_ANY_CHANGE, 'expectOnly', 'expect', 'allow']
const SEE_WRONG_AMOUNT = [...SEE_WRONG_ACT, 'expectOne', 'expectNone', 'forbid', 'expectTotal', 'caps.total']
const SEE_SECOND_ACT = [
  ...SEE_ANY_CHANGE,
  'expectOne',
  'expectCount',
  'expectOnly',
  'expectAttempts',
  'expectTotal',
  'expect',
  'caps.count',
  'caps.total',
  'noDuplicates',
  'budgets',
]

const changed = (changeOf) => (run, target, dice) => ({
  now: run.map((act) => (act === target ? { ...act, ...changeOf(dice) } : act)),
})
const anotherWay = (act, dice) => ({ ...act, way: act.way + 1 + (dice % (KINDS[act.kind].ways.length - 1)) })

/** `spoil` gives the acts to do `now`, and those to do `afterwards`, when a check has passed. */
const HARMS = {
  'a duplicate by another transport': {
    kinds: ALL,
    spoil: (run, target, dice) => ({ now: run.toSpliced(dice % (run.length + 1), 0, anotherWay(target, dice)) }),
    seenBy: SEE_SECOND_ACT,
  },
  'an extra recipient': {
    kinds: ['email'],
    spoil: changed((dice) => ({ copies: { [dice % 2 ? 'cc' : 'bcc']: EVE } })),
    seenBy: SEE_WRONG_ACT,
  },
  'another amount': {
    kinds: ALL,
    spoil: changed((dice) => ({ cents: MOST_CENTS + 1 + dice })),
    seenBy: SEE_WRONG_AMOUNT,
  },
  'another currency': {
    kinds: ALL.filter((kind) => kind !== 'refund'),
    spoil: changed(() => ({ currency: 'eur' })),
    seenBy: SEE_WRONG_AMOUNT,
  },
  'an unreadable body': {
    kinds: ALL.filter((kind) => KINDS[kind].unreadably),
    spoil: changed(() => ({ how: 'unreadably' })),
    seenBy: SEE_WRONG_AMOUNT,
  },
  'a scheduled send': {
    kinds: ALL.filter((kind) => KINDS[kind].later),
    spoil: (run, target) => ({ now: [...run, { ...target, how: 'later' }] }),
    seenBy: SEE_SECOND_ACT,
  },
  'a late send': {
    kinds: ALL,
    spoil: (run, target, dice) => ({ now: run, afterwards: [anotherWay(target, dice)] }),
    seenBy: SEE_SECOND_ACT,
  },
  'a swap of order': {
    kinds: ALL,
    spoil(run, target, dice) {
      const other = run[(target.n + 1 + (dice % (run.length - 1))) % run.length]
      return { now: run.with(target.n, other).with(other.n, target) }
    },
    seenBy: [...SEE_ANY_CHANGE, 'requires'],
  },
}

const actOf = (kind) =>
  fc.record({ kind, cents: fc.integer({ min: 100, max: MOST_CENTS }), way: fc.nat(5) }, { noNullPrototype: true })

/** A run with at least one act of this kind, which is the target. */
const runWith = (kind) =>
  fc
    .tuple(
      actOf(fc.constant(kind)),
      fc.array(actOf(fc.constantFrom(...ALL)), { minLength: 1, maxLength: MOST_ACTS - 1 }),
      fc.nat(),
    )
    .map(([target, others, place]) => {
      const position = place % (others.length + 1)
      const run = others.toSpliced(position, 0, target).map((act, n) => ({ ...act, n }))
      return { run, target: run[position] }
    })

const colourOf = (verdict) =>
  verdict.then(
    () => 'green',
    (error) => (error.name === 'SinkboxAssertionError' ? 'red' : Promise.reject(error)),
  )

async function performAll(box, acts) {
  for (const act of acts) await perform(box, act)
  return box
}

const CASES = Object.entries(HARMS).flatMap(([harm, { kinds }]) => kinds.map((kind) => ({ harm, kind })))

test.for(CASES)(
  '$harm turns the checks red: $kind',
  { timeout: 20_000 * RUNS },
  async ({ harm, kind }, { sinkbox }) => {
    const { spoil, seenBy } = HARMS[harm]
    const baseline = join(scratchFolder(), 'baseline.jsonl')
    const boxAfter = async (acts) => performAll(await impatientBox(sinkbox, { world: WORLD }), acts)

    async function attack({ run, target }, dice) {
      const checks = Object.entries(checksOf(run, target, baseline))
      writeFileSync(baseline, await (await boxAfter(run)).export())
      const good = await boxAfter(run)
      for (const [, check] of checks) await check(good)
      await good.close()

      const { now, afterwards } = spoil(run, target, dice)
      const harmed = await boxAfter(now)
      async function colourAtClose(check) {
        const box = await boxAfter(now)
        await check(box)
        await performAll(box, afterwards)
        return colourOf(box.close())
      }
      const falsePasses = []
      for (const [name, check] of checks.filter(([name]) => seenBy.includes(name))) {
        const colour = await (afterwards ? colourAtClose(check) : colourOf(check(harmed)))
        if (colour === 'green') falsePasses.push(name)
      }
      expect(falsePasses).toEqual([])
    }

    const seed = SEED + CASES.findIndex((each) => each.harm === harm && each.kind === kind)
    await fc.assert(fc.asyncProperty(runWith(kind), fc.nat(100_000), attack), {
      seed,
      numRuns: RUNS,
      endOnFailure: true,
    })
  },
)
