import { Parser } from 'htmlparser2'

export interface Tag {
  name: string
  attributes: Record<string, string>
}

/** Hears a document from start to end. Every tag that opens also closes. */
export interface Listener {
  open(tag: Tag): void
  text(text: string): void
  close(): void
}

/** Browsers stop nesting near here too. The parser's cost grows with the square of the depth. */
export const MAX_DEPTH = 500
/** The depth is checked after about so many characters. */
const PIECE_LENGTH = 8000

/** Comments are left out, and with them all that is meant for Outlook alone. What nests too deep is closed early. */
export function parseHtml(html: string, listener: Listener): { tooDeep: boolean } {
  let depth = 0
  let tooDeep = false
  const newParser = () =>
    new Parser({
      onopentag(name, attributes) {
        depth++
        listener.open({ name, attributes })
      },
      ontext: (text) => listener.text(text),
      onclosetag() {
        // A tag that the document breaks off in closes without having opened.
        if (depth === 0) return
        depth--
        listener.close()
      },
    })

  let parser = newParser()
  for (let start = 0; start < html.length; ) {
    const nextTag = html.indexOf('<', start + PIECE_LENGTH)
    const end = nextTag < 0 ? html.length : nextTag
    if (depth > MAX_DEPTH) {
      tooDeep = true
      parser.end()
      parser = newParser()
    }
    parser.write(html.slice(start, end))
    start = end
  }
  parser.end()
  return { tooDeep }
}
