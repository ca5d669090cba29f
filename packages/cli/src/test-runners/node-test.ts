import { after, test as base, type TestContext, type TestOptions } from 'node:test'
import { fileFixtures, type SinkboxFixtures } from './fixtures.ts'

type Body = (fixtures: SinkboxFixtures & { t: TestContext }) => unknown
type Test = (name: string, ...rest: [body: Body] | [options: TestOptions, body: Body]) => Promise<void>

const withFixtures = fileFixtures(after)

function wrap(preset: TestOptions): Test {
  return (name, ...rest) => {
    const [options, body] = rest.length === 1 ? [{}, ...rest] : rest
    const { timeout = 0 }: TestOptions = options
    return base(name, { ...options, ...preset }, (t) =>
      withFixtures(name, Number.isFinite(timeout) ? timeout : 0, (fixtures) => body({ ...fixtures, t })),
    )
  }
}

export const test: Test & Record<'only' | 'skip' | 'todo', Test> = Object.assign(wrap({}), {
  only: wrap({ only: true }),
  skip: wrap({ skip: true }),
  todo: wrap({ todo: true }),
})

export const it = test
export type { SinkboxFixtures }
