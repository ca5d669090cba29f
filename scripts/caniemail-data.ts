// Writes packages/mail/src/checks/caniemail.json from a copy of caniemail.com's data: the latest result for each client.
// Usage: tsx scripts/caniemail-data.ts <data.json>. The npm package `caniemail` has that file as data/caniemail.json.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'
import { MAIL_CLIENTS } from '../packages/kinds/src/index.ts'

interface Source {
  last_update_date: string
  nicenames: Record<'family' | 'platform', Record<string, string>>
  data: { slug: string; title: string; category: string; notes_by_num: Record<string, string> | null }[]
}

const text = readFileSync(process.argv[2] ?? '', 'utf8')
const source: Source = JSON.parse(text)
// The latest version is the last one, and an object would move keys such as "2019" to the front.
const ordered: Map<string, Map<string, Map<string, Map<string, string>>>>[] = parse(text, { mapAsMap: true }).get(
  'data',
)

const clients = MAIL_CLIENTS.map((id) => {
  const [family = '', platform = ''] = id.split('.')
  return { id, family, platform, name: `${source.nicenames.family[family]} ${source.nicenames.platform[platform]}` }
})

const lines = source.data.map(({ slug, title, category, notes_by_num: notes }, position) => {
  const results = clients.map(({ family, platform }) => {
    const [version, result] = [...(ordered[position]?.get('stats')?.get(family)?.get(platform) ?? [])].at(-1) ?? []
    return result ? `${result}@${version}` : ''
  })
  return `${JSON.stringify(slug)}: ${JSON.stringify({ title: title.trim(), category, results, notes: notes ?? {} })}`
})

const names = Object.fromEntries(clients.map(({ id, name }) => [id, name]))
writeFileSync(
  new URL('../packages/mail/src/checks/caniemail.json', import.meta.url),
  `{"updated": "${source.last_update_date.slice(0, 10)}",\n"clients": ${JSON.stringify(names)},\n"features": {\n${lines.join(',\n')}\n}}\n`,
)
