// Writes policy.schema.json from the schema that checks policies. With --check, fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { z } from 'zod'
import { policySchema } from '../packages/judge/src/gates/schema.ts'

const file = new URL('../policy.schema.json', import.meta.url)
const text = `${JSON.stringify(z.toJSONSchema(policySchema, { io: 'input', unrepresentable: 'any', reused: 'ref' }), null, 2)}\n`

if (!process.argv.includes('--check')) writeFileSync(file, text)
else if (readFileSync(file, 'utf8') !== text)
  throw new Error('policy.schema.json is out of date. Run `npm run schema`.')
