import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { failureOf, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'

function fileOf(content, name = 'file.yaml') {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

/** A world with one order, whose further fields start on line 4. */
const worldWith = (fields) => fileOf(`records:\n  orders:\n    - id: 1\n${fields.replace(/^/gm, '      ')}\n`)

const COMMA = 'Put a value that has a comma in quotes.'
const HASH = '"#" starts a comment'
const COLON = 'Put a space after the colon'
const COMMENT = 'Start a comment with "#".'

test.for([
  { fields: 'sum: { total: $1,000.00 }', fix: COMMA },
  { fields: 'sum: { total: 1,000, paid: true }', fix: COMMA },
  { fields: 'sum: { total: 40,00 € }', fix: COMMA },
  { fields: 'sum: { greeting: Hello, Ann }', fix: COMMA },
  { fields: 'totals: [$1,500.00, $5]', fix: COMMA },
  { fields: 'totals: [1,000]', fix: COMMA },
  { fields: 'totals: [1,500, 20]', fix: COMMA },
  { fields: 'totals: [40,50 €]', fix: COMMA },
  { fields: 'totals: [1.234,56]', fix: COMMA },
  { fields: 'sum: { total:$40 }', fix: COLON },
  { fields: 'total:$40\npaid: true', fix: COLON },
  { fields: 'sum:\n  total:$40', fix: COLON, line: 5 },
  { fields: 'subject: Order #1182', fix: HASH },
  { fields: 'sum: { subject: Order #1182 }', fix: HASH },
  { fields: 'address: 12 Main St #4', fix: HASH },
  { fields: 'channel: #alerts', fix: HASH },
  { fields: 'text: Posted in #general', fix: HASH },
  { fields: 'total: $40 // paid', fix: COMMENT },
  { fields: 'total: $40 /* paid */', fix: COMMENT },
  { fields: '// note: paid\ntotal: $40', fix: COMMENT },
  { fields: '// paid\ntotal: $40', fix: COMMENT },
  { fields: 'sum: { /* paid */ total: $40 }', fix: COMMENT },
  { fields: 'email: ann@example.test,', fix: 'A comma would become part of the value' },
  { fields: 'tags:\n  - a\n    - b', fix: 'Line up their dashes.', line: 5 },
  { fields: 'name: “Ann Lee”', fix: 'Curly quotes' },
  { fields: '\u00a0\u00a0paid: true', fix: 'Use ordinary spaces.' },
  { fields: 'total:\u00a0$40\npaid: true', fix: 'Use ordinary spaces.' },
  { fields: 'id: 2', fix: 'Keep one of the two' },
  { fields: 'to: *@evil.test', fix: 'Put the value in quotes.' },
  { fields: 'subject: Re: your order', fix: 'put it in quotes.' },
])('the slip $fields gets its line and its fix', async ({ fields, fix, line = 4 }, { box }) => {
  const { message } = await failureOf(box.seed(worldWith(fields)))
  expect(message).toContain(`at line ${line},`)
  expect(message).toContain(fix)
})

test.for([
  ['total: $1,000.00', { total: '$1,000.00' }],
  ['sum: { total: "$1,000.00", paid: true, }', { sum: { total: '$1,000.00', paid: true } }],
  ['sum: {a: 1,b: 2, c: , "d":4}', { sum: { a: 1, b: 2, c: null, d: 4 } }],
  ['a: [1,2,3]\nb: [200,404]\nc: [$5,$10]', { a: [1, 2, 3], b: [200, 404], c: ['$5', '$10'] }],
  ['a: [0041,0042]\nb: [1.5,2.25]\nc: [10,0]', { a: ['0041', '0042'], b: [1.5, 2.25], c: [10, 0] }],
  ['subject: "Order #1182"\nref: a#1', { subject: 'Order #1182', ref: 'a#1' }],
  ['a: 1 #2nd\nb: paid #note\nsubject: Hi # 1182\nc: # none', { a: 1, b: 'paid', subject: 'Hi', c: null }],
  ['url:\n  https://a.test//b\nglob: /admin/*\ncdn: //a.test', { url: 'https://a.test//b', glob: '/admin/*' }],
  ['routes: { /*: all }\nscopes:\n  - read:orders', { routes: { '/*': 'all' }, scopes: ['read:orders'] }],
  ['a: 40,00\u00a0€\nb: “A” or “B”', { a: '40,00\u00a0€', b: '“A” or “B”' }],
  ['a: Hello,\nb: Dear Ann,', { a: 'Hello,', b: 'Dear Ann,' }],
  ['text: |\n  Order #1182 // paid,', { text: 'Order #1182 // paid,\n' }],
  ['a: &sum { n: 1 }\nb: { <<: *sum, m: 2 }', { b: { n: 1, m: 2 } }],
])('%j is read as it was meant', async ([fields, order], { box }) => {
  await box.seed(worldWith(fields))
  expect((await box.state()).records.orders).toMatchObject([order])
})

test('JSON may have comments and trailing commas', async ({ box }) => {
  const json = `// The shop
{ "records": { "orders": [{
\t"id": 1, // it's "paid": in full
\t"total": "$1,000.00",
\t/* a, b
\t   and c */ "url": "https://a.test/*b*/",
\t"sizes": [1,500], "open": true// so far
},] } }`
  await box.seed(fileOf(json, 'world.json'))
  expect((await box.state()).records.orders).toEqual([
    { id: 1, total: '$1,000.00', url: 'https://a.test/*b*/', sizes: [1, 500], open: true },
  ])
})

test.for([
  ['{ "records": { "orders": [{ "id": 1,\n"total": 1,000 }] } }', COMMA],
  ["{ records: { orders: [{ id: 1,\n// note\ntotal: '$40' }] } }", COMMENT],
])('the near-JSON %j gets its line and its fix', async ([json, fix], { box }) => {
  const { message } = await failureOf(box.seed(fileOf(json, 'world.json')))
  expect(message).toContain('at line 2,')
  expect(message).toContain(fix)
})

test('a second document is an error, unless it is empty', async ({ box }) => {
  await expect(box.check(fileOf('dryRun: true\n---\nnoDuplicates: true\n'))).rejects.toThrow(
    'A second document starts at line 2',
  )
  await box.check(fileOf('---\ndryRun: true\n---\n'))
})

test('a policy does not pass because a "#" cut its rule short', async ({ box }) => {
  await sendMail(box, { subject: 'Order #1182' })
  const forbidding = (subject) => box.check(fileOf(`forbid:\n  - kind: email\n    subject: ${subject}\n`))
  await expect(forbidding('Order #1182')).rejects.toThrow(HASH)
  await expect(forbidding('"Order #1182"')).rejects.toThrow('is forbidden')
  await forbidding('"Order #1183"')
})
