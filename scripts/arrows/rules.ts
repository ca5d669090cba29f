import { circles } from './circles.ts'
import { directions } from './directions.ts'
import { namedKinds } from './named-kinds.ts'
import { oneVersion } from './one-version.ts'
import { undeclared } from './undeclared.ts'
import { unused } from './unused.ts'
import type { Workspace } from './workspaces.ts'

const RULES = [directions, undeclared, unused, oneVersion, circles, namedKinds]

/** One sentence for each thing that is wrong. */
export function problemsOf(workspaces: Workspace[]): string[] {
  return RULES.flatMap((rule) => rule(workspaces))
}
