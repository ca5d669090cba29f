// Finds what one file imports. It parses the file, because tests hold imports inside strings.
import { isBuiltin } from 'node:module'
import { posix } from 'node:path'
import { type ESTree, parseSync, Visitor } from 'vite'

export interface Import {
  /** As written. */
  specifier: string
  /** The package that it names: `zod` for `zod/v4/core`. A path or a built-in has none. */
  library?: string
  /** The file that a relative path names, from the root. */
  target?: string
  /** Whether it is gone at run time. */
  typesOnly: boolean
}

export function importsOf(path: string, text: string): Import[] {
  const { program, errors } = parseSync(path, text)
  if (errors[0]) throw new Error(`${path} does not parse: ${errors[0].message}`)

  const imports: Import[] = []
  function add(node: ESTree.Node | null | undefined, typesOnly: boolean): void {
    if (node?.type !== 'Literal' || typeof node.value !== 'string') return
    imports.push({ specifier: node.value, typesOnly, ...destination(path, node.value) })
  }
  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind === 'type'),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ImportExpression: (node) => add(node.source, false),
    TSImportType: (node) => add(node.source, true),
    // `declare module 'expect'` adds to that library's types.
    TSModuleDeclaration: (node) => add(node.id, true),
    CallExpression: ({ callee, arguments: [first] }) => {
      if (callee.type === 'Identifier' && callee.name === 'require') add(first, false)
    },
  }).visit(program)
  return imports
}

function destination(from: string, specifier: string): Pick<Import, 'library' | 'target'> {
  if (specifier.startsWith('.')) return { target: posix.join(posix.dirname(from), specifier) }
  if (specifier.startsWith('node:') || isBuiltin(specifier)) return {}
  return { library: specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/') }
}
