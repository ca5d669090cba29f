import { $RefParser, type $Refs } from '@apidevtools/json-schema-ref-parser'
import { counted, isPlainObject, listed, quote } from '@sinkbox/core'

export type Node = Record<string, unknown>

export const nodeOf = (value: unknown): Node => (isPlainObject(value) ? value : {})
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** Nothing is ever fetched, or read from another file. */
const OPTIONS = { resolve: { external: false, file: false, http: false } }

/** Follows a description's `$ref`s. One that leads out of the file, or nowhere, gives an empty object. */
export class References {
  readonly #targets = new Map<string, Node>()
  readonly #remote: string[] = []
  readonly #dangling: string[] = []

  private constructor(private readonly refs: $Refs) {}

  static async of(document: Node): Promise<References> {
    return new References(await new $RefParser().resolve(document, OPTIONS))
  }

  follow(value: unknown): Node {
    const { $ref } = nodeOf(value)
    if (typeof $ref !== 'string') return nodeOf(value)
    const target = this.#targets.get($ref) ?? this.#lookUp($ref)
    this.#targets.set($ref, target)
    return target
  }

  get notes(): string[] {
    const note = (refs: string[], what: string) =>
      refs.length > 0
        ? `${counted(refs.length, '$ref')} ${what}, so anything is allowed there: ${listed(
            refs.map((each) => quote(each)),
            'and',
            3,
          )}.`
        : []
    return [
      note(this.#remote, 'to another file, which Sinkbox never fetches'),
      note(this.#dangling, 'to nothing'),
    ].flat()
  }

  #lookUp(ref: string): Node {
    try {
      const target = ref.startsWith('#') ? nodeOf(this.refs.get(ref, OPTIONS)) : { $ref: ref }
      if (typeof target.$ref !== 'string') return target
      const unknown = target.$ref.startsWith('#') ? this.#dangling : this.#remote
      unknown.push(target.$ref)
    } catch {
      this.#dangling.push(ref)
    }
    return {}
  }
}
