import { surely } from '@sinkbox/core'
import { describe, expect, test } from 'vitest'
import { KIND_NAMES, specOf } from './catalog.ts'

describe.for(KIND_NAMES)('the kind %s', (kind) => {
  const spec = specOf(kind)
  const stamps = { id: 'a-1', sandbox: 'a', seq: 1, at: '2026-01-01T00:00:00.000Z', outcome: 'accepted', warnings: [] }
  const effect = { ...stamps, ...spec.sample }

  test('is listed under its own name', () => {
    expect(effect.kind).toBe(kind)
  })

  test('describes its sample with no holes', () => {
    expect(spec.summary(effect)).toMatch(/\w/)
    expect(`${spec.summary(effect)} ${spec.undo(effect).how}`).not.toMatch(/undefined|\[object/)
  })

  test('has an act that does not rest on the place in the log', () => {
    const later = { ...effect, id: 'a-2', seq: 2 }
    expect(spec.act(later)).toEqual(spec.act(effect))
    expect(spec.subjects(later)).toEqual(spec.subjects(effect))
  })

  test.for(spec.groups?.recipients ? [spec.groups.recipients] : [])(
    'has clauses that name its recipients one by one',
    ({ of, clauseFor }) => {
      const clauses = Object.entries(clauseFor(effect, of(effect))).flatMap(([name, value]) =>
        spec.fields[name](value, name),
      )
      expect(clauses.map(({ names }) => names?.group)).toEqual(['recipients'])
    },
  )

  test('has a clause for each thing that identifies its sample, and the sample passes them', () => {
    const wanted = Object.entries(spec.identifying?.(effect) ?? { action: effect.action })
    const clauses = wanted.flatMap(([name, value]) => (value === undefined ? [] : spec.fields[name](value, name)))
    expect(clauses).not.toEqual([])
    expect(clauses.filter((clause) => !surely(clause.ask(effect))).map(({ label }) => label)).toEqual([])
  })
})
