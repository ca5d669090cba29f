export interface Declaration {
  property: string
  value: string
  important: boolean
}

/** The value that wins, by property. */
export type Style = ReadonlyMap<string, string>

/** The properties that can hide text, part it from its neighbour, or raise it. */
const RELEVANT = new Set(
  `display visibility opacity color font-size height width max-height max-width overflow clip clip-path transform
  position top left float flex-direction vertical-align white-space text-indent
  margin-left margin-right padding-left padding-right padding-top padding-bottom min-height
  background-clip -webkit-background-clip filter content-visibility`.split(/\s+/),
)

const DISPLAY =
  /^(?:none|contents|list-item|flow-root|(?:inline[- ]|block |-webkit-|-ms-)?(?:block|flex|flexbox|box|grid|table)|inline|table-[a-z-]+|inherit|initial|unset|revert)$/
const SIZE_IN_FONT = /(?<!\S)(?:0|[\d.]+(?:px|pt|r?em|%))(?![\w.])/

/** What one written declaration sets, of the properties that matter here. A shorthand may set several. */
export function declarationsOf(name: string, written: string, important: boolean): Declaration[] {
  const property = name.toLowerCase()
  const value = written.trim().toLowerCase()
  const set = (property: string, value: string) => ({ property, value, important })
  // A browser skips what it doesn't understand, so an earlier value stands.
  if (value === '' || (property === 'display' && !DISPLAY.test(value))) return []
  if (property === 'font') return [set('font-size', value === 'inherit' ? value : sizeInFont(value))]
  if (property === 'overflow-x' || property === 'overflow-y') return [set('overflow', value)]
  if (property === 'flex-flow') return [set('flex-direction', value)]
  if (property === 'margin' || property === 'padding') {
    const [top = '', right = top, bottom = top, left = right] = value.split(/\s+/)
    return Object.entries({ top, right, bottom, left }).map(([side, length]) => set(`${property}-${side}`, length))
  }
  return RELEVANT.has(property) ? [set(property, value)] : []
}

function sizeInFont(font: string): string {
  return SIZE_IN_FONT.exec(font)?.[0] ?? 'medium'
}

/** The declarations of a `style` attribute. */
export function inlineDeclarations(attribute: string): Declaration[] {
  return withoutComments(attribute)
    .split(';')
    .flatMap((declaration) => {
      const [name = '', value, ...rest] = declaration.split(':')
      if (value === undefined || rest.length > 0) return []
      const [plain = '', priority] = value.split('!')
      if (priority !== undefined && priority.trim().toLowerCase() !== 'important') return []
      return declarationsOf(name.trim(), plain, priority !== undefined)
    })
}

function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(?:\*\/|$)/gs, '')
}

/** Of declarations in rising order of rank, the last wins, and an important one beats all that are not. */
export function cascade(declarations: Declaration[]): Style {
  const style = new Map<string, string>()
  for (const { property, value, important } of declarations) if (!important) style.set(property, value)
  for (const { property, value, important } of declarations) if (important) style.set(property, value)
  return style
}
