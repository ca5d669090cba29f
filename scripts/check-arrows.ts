// Checks the imports and manifests of the repository, or of the folder given, against each rule in arrows/.
import { problemsOf } from './arrows/rules.ts'
import { readWorkspaces } from './arrows/workspaces.ts'

process.chdir(process.argv[2] ?? '.')
const workspaces = readWorkspaces()
const problems = problemsOf(workspaces)
for (const problem of problems) console.error(problem)
if (problems.length > 0) process.exitCode = 1

const imports = workspaces.flatMap(({ files }) => files).flatMap((file) => file.imports)
console.log(`Checked ${imports.length} imports in ${workspaces.length} workspaces.`)
