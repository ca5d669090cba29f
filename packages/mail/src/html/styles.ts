export type Style = Map<string, string>

export interface Element {
  name: string
  attributes: Record<string, string>
}

/** A declaration of a property that can hide text. */
const RELEVANT =
  /(?:^|;)\s*(display|visibility|opacity|font(?:-size)?|(?:max-)?(?:height|width)|overflow(?:-[xy])?|color|clip)\s*:([^;:]*)/g

export function parseDeclarations(text: string): Style {
  const style: Style = new Map()
  for (const [, property = '', value = ''] of text.toLowerCase().matchAll(RELEVANT)) {
    if (property === 'font')
      style.set('font-size', /(?<!\S)(?:0|[\d.]+(?:px|pt|r?em|%))(?![\w.])/.exec(value)?.[0] ?? 'medium')
    else style.set(property.startsWith('overflow') ? 'overflow' : property, value.trim())
  }
  return style
}

/**
 * The rules of a mail's `<style>` blocks that apply on any screen: those outside `@media` whose selector is one
 * element's name, id or class. Mail hides a preheader or a mobile copy so, and little else survives mail clients.
 */
export class StyleSheet {
  /** By selector, then property: the winning declaration, and its place in the cascade. */
  readonly #rules = new Map<string, Map<string, { value: string; rank: number }>>()
  readonly #ruled = new Map<string, Style>()
  readonly #inline = new Map<string, Style>()
  #count = 0

  add(css: string): void {
    let depth = 0
    let selectors = ''
    for (const [, text = '', brace] of withoutComments(css).matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1)
      if (brace === '}' && depth > 0 && --depth === 0 && !selectors.includes('@')) this.#addRule(selectors, text)
    }
  }

  styleOf(element: Element): Style {
    const { class: classes, id, style = '' } = element.attributes
    // Mail repeats a few long inline styles many times.
    const isRuled = classes !== undefined || id !== undefined || this.#rules.has(element.name)
    const key = isRuled ? JSON.stringify([element.name, classes, id, style]) : style
    const cache = isRuled ? this.#ruled : this.#inline
    const known = cache.get(key) ?? this.#cascade(element)
    cache.set(key, known)
    return known
  }

  #cascade({ name, attributes }: Element): Style {
    const classes = attributes.class?.split(/\s+/) ?? []
    const selectors = [name, ...classes.flatMap((each) => [`.${each}`, `${name}.${each}`]), `#${attributes.id}`]
    const ruled: [string, { value: string; rank: number }][] = []
    for (const selector of selectors) ruled.push(...(this.#rules.get(selector) ?? []))
    const all = ruled.sort(([, a], [, b]) => a.rank - b.rank).map(([property, { value }]) => [property, value] as const)
    all.push(...parseDeclarations(attributes.style ?? ''))
    const style: Style = new Map()
    for (const [property, value] of all) if (!value.includes('!')) style.set(property, value)
    for (const [property, value] of all) if (value.includes('!')) style.set(property, value.replace(/\s*!.*/s, ''))
    return style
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
