import { afterAll, test as base, expect } from '@jest/globals'
import { fileFixtures, type SinkboxFixtures } from './fixtures.ts'
import { type SinkboxMatchers, toHaveSent } from './to-have-sent.ts'

declare module 'expect' {
  interface Matchers<R, T> extends SinkboxMatchers {}
}
declare global {
  namespace jest {
    interface Matchers<R> extends SinkboxMatchers {}
  }
}

type Test = (name: string, body: (fixtures: SinkboxFixtures) => unknown, timeoutMs?: number) => void

expect.extend({ toHaveSent })
const withFixtures = fileFixtures(afterAll)

/** Jest has no public way to read what `jest.setTimeout` or `testTimeout` set. Its default is the fallback. */
function defaultTimeout(): number {
  const state = Object.getOwnPropertySymbols(globalThis).find(({ description }) => description === 'JEST_STATE_SYMBOL')
  const configured = state && Reflect.get(globalThis, state)?.testTimeout
  return Reflect.get(globalThis, Symbol.for('TEST_TIMEOUT_SYMBOL')) ?? configured ?? 5000
}

function wrap(declare: (name: string, body: () => Promise<void>, timeoutMs?: number) => void): Test {
  return (name, body, timeoutMs) =>
    declare(name, () => withFixtures(name, timeoutMs ?? defaultTimeout(), body), timeoutMs)
}

export const test: Test & Record<'only' | 'skip' | 'concurrent', Test> = Object.assign(wrap(base), {
  only: wrap(base.only),
  skip: wrap(base.skip),
  concurrent: wrap(base.concurrent),
})

export const it = test
export type { SinkboxFixtures }
export { expect }
