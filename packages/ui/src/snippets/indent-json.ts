/** Indents valid JSON without reading its values, so `40.10` and a 20-digit id stay as they were sent. */
export function indentJson(text: string): string {
  let depth = 0
  let inString = false
  const newLine = () => `\n${'  '.repeat(Math.min(depth, 40))}`
  return text.replace(/\\.|"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === '"') inString = !inString
    if (inString || token === '"') return token
    if (token.length > 1 || token.trim() === '') return token.replace(/\s/g, '')
    if (token === ':') return ': '
    depth += '{['.includes(token) ? 1 : token === ',' ? 0 : -1
    return '}]'.includes(token) ? newLine() + token : token + newLine()
  })
}
