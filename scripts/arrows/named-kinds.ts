// Code that serves every sink names no provider, and no kind that a sink logs. It asks the kind or the sink instead.
import { type ESTree, parseSync, Visitor } from 'vite'
import type { CodeFile, Workspace } from './workspaces.ts'

const GENERAL = ['packages/server', 'packages/judge', 'packages/runner', 'packages/sink-kit']

/** The server logs these by itself. */
const OWN_KINDS = ['callback', 'egress', 'mark', 'approval', 'read', 'request']
const OWN_PROVIDERS = ['test', 'network', 'http']

/** Providers whose names are also words that a message needs. */
const EVERYDAY = ['records', 'model', 'mcp']

export function namedKinds(workspaces: Workspace[]): string[] {
  const sources = (select: (folder: string) => boolean) =>
    workspaces.filter(({ folder }) => select(folder)).flatMap(({ files }) => files.filter((file) => file.isSource))
  const particular = sources((folder) => folder.startsWith('packages/') && !GENERAL.includes(folder))
  const kinds = kindsIn(particular).filter((kind) => !OWN_KINDS.includes(kind))
  const providers = providersIn(particular).filter((provider) => !OWN_PROVIDERS.includes(provider))

  return sources((folder) => GENERAL.includes(folder)).flatMap((file) => {
    const { texts, names } = codeOf(file)
    const words = new Set([...texts, ...names].flatMap(wordsOf))
    const typeOf = (kind: string) => `${kind.replaceAll('_', '')}effect`
    const named = [
      ...kinds.filter((kind) => texts.includes(kind) || names.some((name) => name.toLowerCase() === typeOf(kind))),
      // One that is also an everyday word counts only as a whole text.
      ...providers.filter((provider) => (EVERYDAY.includes(provider) ? texts.includes(provider) : words.has(provider))),
    ]
    return named.map((name) => `${file.path} names "${name}". Have its kind or its sink declare what this code needs.`)
  })
}

function kindsIn(files: CodeFile[]): string[] {
  const list = files.find(({ path }) => path === 'packages/kinds/src/list.ts')?.text ?? ''
  return [...list.matchAll(/^export \{(.*)\}/gm)].flatMap(([, names = '']) => names.match(/\w+/g) ?? [])
}

/** Those that a sink declares, or puts on an effect. */
function providersIn(files: CodeFile[]): string[] {
  const declared = /\bname: '(\w+)',\s+(?:keyHeaders|hosts):|\bprovider: '(\w+)'/g
  const found = files.flatMap(({ text }) => [...text.matchAll(declared)].map(([, name, onEffect]) => name ?? onEffect))
  return [...new Set(found)].filter((name) => name !== undefined)
}

const wordsOf = (text: string) => text.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase())

/** A file's strings, patterns and identifiers. A comment may name anything, as an example. */
function codeOf({ path, text }: CodeFile): { texts: string[]; names: string[] } {
  const texts: string[] = []
  const names: string[] = []
  new Visitor({
    Literal: (node: ESTree.Node & { value?: unknown }) => texts.push(String(node.value)),
    TemplateElement: (node) => texts.push(node.value.raw),
    Identifier: (node) => names.push(node.name),
  }).visit(parseSync(path, text).program)
  return { texts, names }
}
