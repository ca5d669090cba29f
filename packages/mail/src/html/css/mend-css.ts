/** A comment, an escape, a string, a bare `url()`, a brace or semicolon, or a run of anything else. */
const TOKEN = /\/\*.*?(?:\*\/|$)|\\.?|"[^"\n]*"?|'[^'\n]*'?|\((?<=url\()[^\s"'()]*\)|[{};/(]|[^{};"'/(\\]+/gs
const DECLARATION = /^\s*[a-z-]+\s*:[^:"'\\[\]]*$/i
/** Stands for a selector that a browser would refuse, and matches nothing. */
const NO_SELECTOR = ':not(*)'

/** A browser skips a broken declaration or rule and reads on, where PostCSS gives up or keeps it. This drops what it would skip. */
export function mendCss(css: string): string {
  const kept: string[] = []
  let pending = ''
  let depth = 0

  function endDeclaration(): void {
    if (depth > 0 && isDeclaration(pending)) kept.push(`${pending};`)
    pending = ''
  }

  for (const [token] of withoutHtmlComment(css).matchAll(TOKEN)) {
    if (token === '{') {
      kept.push(isHeading(pending) ? pending : NO_SELECTOR, '{')
      pending = ''
      depth++
    } else if (token === '}' && depth > 0) {
      endDeclaration()
      kept.push('}')
      depth--
    } else if (token === ';' && depth > 0) {
      endDeclaration()
    } else if (token === ';') {
      // It ends an at-rule such as `@import`. Anywhere else it spoils the selector that follows.
      pending = pending.trimStart().startsWith('@') ? '' : ';'
    } else if (!token.startsWith('/*')) {
      // No URL bears on the text, and one may hold any punctuation.
      pending += /^\(./.test(token) ? '()' : token
    }
  }
  endDeclaration()
  return kept.join('') + '}'.repeat(depth)
}

/** Mail often wraps its CSS in the marks of an HTML comment, which a browser passes over. */
function withoutHtmlComment(css: string): string {
  return css.replace(/<!--|-->/g, ' ')
}

function withoutStrings(text: string): string {
  return text.replace(/\\.|"[^"\n]*"|'[^'\n]*'/g, '_')
}

function isDeclaration(text: string): boolean {
  const unquoted = withoutStrings(text)
  return DECLARATION.test(unquoted) && isBalanced(unquoted)
}

/** Whether the text before a brace can be a selector or an at-rule. */
function isHeading(text: string): boolean {
  const unquoted = withoutStrings(text)
  return !/["';}]|@(?![a-z-])/i.test(unquoted) && isBalanced(unquoted)
}

function isBalanced(text: string): boolean {
  const count = (character: string) => text.split(character).length
  return count('(') === count(')') && count('[') === count(']')
}
