export type Style = Map<string, string>

export interface Element {
  name: string
  attributes: Record<string, string>
}

/** The properties that can hide text. */
const RELEVANT = /^(?:display|visibility|opacity|font-size|(?:max-)?(?:height|width)|overflow|color)$/

export function parseDeclarations(text: string): Style {
  const declarations = text.toLowerCase().split(';')
  return new Map(
    declarations.flatMap((declaration): [string, string][] => {
      const [property = '', value = ''] = declaration.split(':').map((half) => half.trim())
      return RELEVANT.test(property) ? [[property, value]] : []
    }),
  )
}

/**
 * The rules of a mail's `<style>` blocks that apply on any screen: those outside `@media` whose selector is one
 * element's name, id or class. Mail hides a preheader or a mobile copy so, and little else survives mail clients.
 */
export class StyleSheet {
  readonly #rules = new Map<string, Style>()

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
    const layers = [
      ...selectors.map((selector) => this.#rules.get(selector) ?? []),
      parseDeclarations(attributes.style ?? ''),
    ]
    const all = layers.flatMap((layer) => [...layer])
    const important = all.filter(([, value]) => value.includes('!'))
    return new Map([...all, ...important].map(([property, value]) => [property, value.split('!')[0]?.trim() ?? '']))
  }

  #addRule(selectors: string, declarations: string): void {
    const style = parseDeclarations(declarations)
    for (const selector of selectors.split(',').map((each) => each.trim())) {
      this.#rules.set(selector, new Map([...(this.#rules.get(selector) ?? []), ...style]))
    }
  }
}

function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '')
}
