// Reads what the rules judge: each workspace's manifest and files. Paths are from the root, with forward slashes.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { type Import, importsOf } from './imports.ts'

export type Field = 'dependencies' | 'devDependencies' | 'optionalDependencies' | 'peerDependencies'

export type Manifest = { name?: string; scripts?: Record<string, string> } & { [F in Field]?: Record<string, string> }

export interface CodeFile {
  path: string
  text: string
  /** False for tests, their support and a tool's settings, and for all the root's files. */
  isSource: boolean
  imports: Import[]
}

export interface Workspace {
  /** `.`, `packages/core` or `examples/sign-up`. */
  folder: string
  manifestPath: string
  manifest: Manifest
  files: CodeFile[]
}

const CODE = /\.[cm]?[jt]sx?$/
const NOT_SOURCE = /\.(test|spec|config)\.\w+$|\/test\//
/** The last is a part of a package that a test copies into place. */
const LEFT_OUT = /(^|\/)(node_modules|dist|test-results|\.[^/]+)$|^bench\/peers\/conda$|^test\/projects\/push$/

export function readWorkspaces(): Workspace[] {
  const folders = ['packages', 'examples']
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`))
  return ['.', ...folders.filter(hasManifest)].map(readWorkspace)
}

function readWorkspace(folder: string): Workspace {
  const manifestPath = posix.join(folder, 'package.json')
  const files = codeIn(folder).map((path) => {
    const text = readFileSync(path, 'utf8')
    return { path, text, isSource: folder !== '.' && !NOT_SOURCE.test(path), imports: importsOf(path, text) }
  })
  return { folder, manifestPath, manifest: JSON.parse(readFileSync(manifestPath, 'utf8')), files }
}

/** A folder with a manifest of its own is another project, and is left out. */
function codeIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name)
    if (!entry.isDirectory()) return CODE.test(path) ? [path] : []
    return LEFT_OUT.test(path) || hasManifest(path) ? [] : codeIn(path)
  })
}

function hasManifest(folder: string): boolean {
  return existsSync(`${folder}/package.json`)
}
