import { readdirSync, readFileSync } from 'node:fs'

export const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .sort(),
]

export interface Sample {
  page: string
  /** The nearest one above it. */
  heading: string
  line: number
  language: string
  code: string
}

export function samplesIn(page: string): Sample[] {
  const text = readFileSync(page, 'utf8')
  let heading = ''
  return [...text.matchAll(/^#+ (.*)$|^```(\w*)\n((?:.*\n)*?)```$/gm)].flatMap((found) => {
    const [, title, language = '', code = ''] = found
    heading = title ?? heading
    return title ? [] : { page, heading, language, code, line: text.slice(0, found.index).split('\n').length }
  })
}
