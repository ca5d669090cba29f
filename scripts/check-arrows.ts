// Fails when a package imports another against the arrows of docs/architecture.md, or a library that the root doesn't name.
import { readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'

const root = process.argv[2] ?? '.'
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
/** The build bundles what the root names as a development dependency. */
const installed = Object.keys({ ...manifest.devDependencies, ...manifest.optionalDependencies })

function mayImport(from: string, to: string): boolean {
  const below = { core: [], kinds: ['core'], judge: ['core', 'kinds'] }[from]
  if (below) return below.some((name) => name === to)
  if (to === 'sink-kit') return !['client', 'ui'].includes(from)
  return from === 'cli' || ['core', 'kinds', 'judge'].includes(to) || (from === 'runner' && to === 'client')
}

function objection(name: string, file: string, specifier: string, typesOnly: boolean): string | undefined {
  if (specifier.startsWith('.')) {
    const target = relative(join(root, 'packages'), join(dirname(file), specifier)).split(sep)
    return target[0] === name || target.join('/') === '../package.json' ? undefined : 'it reaches outside its package'
  }
  const [, library = '', workspace] = /^(@sinkbox\/([^/]+)|@[^/]+\/[^/]+|[^/]+)/.exec(specifier) ?? []
  if (workspace) return mayImport(name, workspace) ? undefined : `${name} may not depend on ${workspace}`
  if (isBuiltin(specifier)) return name === 'core' ? 'core does no I/O, and must run in a browser' : undefined
  return typesOnly || installed.includes(library)
    ? undefined
    : `${library} is not among the root package's dependencies`
}

const IMPORT = /^(?:import|export)( type\b)?[^'"=]*?from '([^']+)'|^import '([^']+)'|\bimport\('([^']+)'\)/gm

let checked = 0
for (const name of readdirSync(join(root, 'packages'))) {
  const folder = join(root, 'packages', name, 'src')
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  )
  for (const file of files.map((each) => join(folder, each))) {
    for (const [, type, ...specifiers] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
      const specifier = specifiers.find(Boolean) ?? ''
      const reason = objection(name, file, specifier, type !== undefined)
      checked++
      if (reason === undefined) continue
      console.error(`${file} imports ${specifier}: ${reason}.`)
      process.exitCode = 1
    }
  }
}
console.log(`Checked ${checked} imports.`)
