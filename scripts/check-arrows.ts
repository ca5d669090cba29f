// Checks the imports and manifests of the repository, or of the folder given, against each rule in arrows/.
import { circles } from './arrows/circles.ts'
import { directions } from './arrows/directions.ts'
import { namedKinds } from './arrows/named-kinds.ts'
import { oneVersion } from './arrows/one-version.ts'
import { undeclared } from './arrows/undeclared.ts'
import { unused } from './arrows/unused.ts'
import { readWorkspaces, type Workspace } from './arrows/workspaces.ts'

/** A rule returns one sentence for each thing that is wrong. */
const RULES: ((workspaces: Workspace[]) => string[])[] = [
  directions,
  undeclared,
  unused,
  oneVersion,
  circles,
  namedKinds,
]

process.chdir(process.argv[2] ?? '.')
const workspaces = readWorkspaces()
const problems = RULES.flatMap((rule) => rule(workspaces))
for (const problem of problems) console.error(problem)
if (problems.length > 0) process.exitCode = 1

const imports = workspaces.flatMap(({ files }) => files).flatMap((file) => file.imports)
console.log(`Checked ${imports.length} imports in ${workspaces.length} workspaces.`)
