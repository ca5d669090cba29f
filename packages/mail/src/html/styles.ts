export type Style = Map<string, string>

export interface Element {
  name: string
  attributes: Record<string, string>
}

/** The properties that can hide text. */
const RELEVANT = /^(?:display|visibility|opacity|font-size|(?:max-)?(?:height|width)|overflow|color|clip)$/

export function parseDeclarations(text: string): Style {
  const declarations = text.toLowerCase().split(';')
  return new Map(
    declarations.flatMap((declaration): [string, string][] => {
      const [property = '', value = ''] = declaration.split(':').map((half) => half.trim())
      if (property === 'font')
        return [['font-size', /(?<!\S)(?:0|[\d.]+(?:px|pt|r?em|%))(?![\w.])/.exec(value)?.[0] ?? 'medium']]
      const name = property.replace(/(?<=^overflow)-[xy]$/, '')
      return RELEVANT.test(name) ? [[name, value]] : []
    }),
  )
}

/**
 * The rules of a mail's `<style>` blocks that apply on any screen: those outside `@media` whose selector is one
 * element's name, id or class. Mail hides a preheader or a mobile copy so, and little else survives mail clients.
 */
export class StyleSheet {
  /** By selector, then property: the winning declaration, and its place in the cascade. */
  readonly #rules = new Map<string, Map<string, { value: string; rank: number }>>()
  #count = 0

  add(css: string): void {
    let depth = 0
    let selectors = ''
    for (const [, text = '', brace] of withoutComments(css).matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1)
      if (brace === '}' && depth > 0 && --depth === 0 && !selectors.includes('@')) this.#addRule(selectors, text)
    }
  }

  styleOf({ name, attributes }: Element): Style {
    const classes = attributes.class?.split(/\s+/) ?? []
    const selectors = [name, ...classes.flatMap((each) => [`.${each}`, `${name}.${each}`]), `#${attributes.id}`]
    const ruled = selectors
      .flatMap((selector) => [...(this.#rules.get(selector) ?? [])])
      .sort(([, a], [, b]) => a.rank - b.rank)
    const all = [
      ...ruled.map(([property, { value }]) => [property, value] as const),
      ...parseDeclarations(attributes.style ?? ''),
    ]
    const important = all.filter(([, value]) => value.includes('!'))
    return new Map([...all, ...important].map(([property, value]) => [property, value.split('!')[0]?.trim() ?? '']))
  }

  #addRule(selectors: string, declarations: string): void {
    const style = parseDeclarations(declarations)
    for (const selector of selectors.split(',').map((each) => each.trim())) {
      const specificity = selector.startsWith('#') ? 3 : selector.startsWith('.') ? 1 : selector.includes('.') ? 2 : 0
      const rule = this.#rules.get(selector) ?? new Map()
      for (const [property, value] of style) rule.set(property, { value, rank: specificity * 2 ** 32 + this.#count++ })
      this.#rules.set(selector, rule)
    }
  }
}

function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '')
}
