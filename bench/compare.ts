// Sinkbox beside its peers. `pnpm bench cycle start` runs only those measures.
import { cpus } from 'node:os'
import { flat, wake } from './measures/growth.ts'
import { cycle, ingest, nagle, search } from './measures/mail.ts'
import { repeat } from './measures/shadow-runs.ts'
import { start } from './measures/start.ts'
import { stripe } from './measures/stripe.ts'
import { suites } from './measures/suites.ts'
import { PEERS } from './peers.ts'
import { messageOf } from './sample-mail.ts'

const MEASURES = { suites, cycle, ingest, search, repeat, stripe, wake, start, flat, nagle }

const asked = process.argv.slice(2).filter((word) => word !== '--')
const stray = asked.find((name) => !Object.hasOwn(MEASURES, name))
if (stray !== undefined) {
  console.error(`"${stray}" is no measure. They are: ${Object.keys(MEASURES).join(', ')}.`)
  process.exit(2)
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}. The mail is ${messageOf(0).length} bytes.`,
)
for (const [name, path] of Object.entries(PEERS))
  if (!path) console.log(`Could not find ${name}, so it is left out. See docs/reference/benchmarks.md.`)
for (const [name, measure] of Object.entries(MEASURES)) if (asked.length === 0 || asked.includes(name)) await measure()
