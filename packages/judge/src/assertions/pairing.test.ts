import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairInAnyOrder, pairInOrder } from './pairing.ts'

const SIZE = 4
const candidates = fc.array(
  fc.record({ fits: fc.uniqueArray(fc.nat(SIZE - 1), { minLength: 1 }), required: fc.boolean() }),
  { minLength: 3, maxLength: 6 },
)

/** Tries every way to give each matcher a candidate of its own. */
function solvable(all, ordered, chosen = []) {
  if (chosen.length === SIZE) return all.every((each, position) => !each.required || chosen.includes(position))
  return all.some((each, position) => {
    const free = ordered ? position > (chosen.at(-1) ?? -1) : !chosen.includes(position)
    return free && each.fits.includes(chosen.length) && solvable(all, ordered, [...chosen, position])
  })
}

test('pairing in any order finds an assignment whenever one exists', () => {
  const property = fc.property(candidates, (all) => {
    const pairs = pairInAnyOrder(all, SIZE)
    const complete = pairs.every(Boolean) && all.every((each) => !each.required || pairs.includes(each))
    expect(complete).toBe(solvable(all, false))
    expect(
      pairs.every((pair, position) => !pair || (pair.fits.includes(position) && pairs.indexOf(pair) === position)),
    ).toBe(true)
  })
  fc.assert(property, { seed: 1182, numRuns: 3000 })
})

test('so does pairing in order', () => {
  const property = fc.property(candidates, (all) => {
    const { run, stuck } = pairInOrder(all)
    expect(!stuck && run.length === SIZE).toBe(solvable(all, true))
  })
  fc.assert(property, { seed: 1182, numRuns: 3000 })
})
