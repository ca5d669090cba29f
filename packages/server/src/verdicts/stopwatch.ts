import { type Context, createContext, Script } from 'node:vm'

const script = new Script('work()')
let context: Context | undefined

/** Runs synchronous work, and throws if it takes too long. Only `vm` can stop a regular expression in mid-run. */
export function runWithin(work: () => void, timeout: number): void {
  context ??= createContext({})
  context.work = work
  script.runInContext(context, { timeout })
}
