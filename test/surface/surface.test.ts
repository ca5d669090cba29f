// Each JSON file here is what survey.ts printed for a release. Add one for a new release, and never change an old one.
import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { survey } from './survey.ts'

const FOLDER = new URL('.', import.meta.url)
const RELEASES = readdirSync(FOLDER).filter((name) => name.endsWith('.json'))

let present = {}
beforeAll(async () => {
  present = await survey('.')
}, 60_000)

describe.for(RELEASES)('of the release %s', (release) => {
  const promised = JSON.parse(readFileSync(new URL(release, FOLDER), 'utf8'))

  test.for(Object.keys(promised))('none of the %s has gone', (part) => {
    expect(promised[part]).not.toEqual([])
    expect(promised[part].filter((name) => !present[part].includes(name))).toEqual([])
  })
})
