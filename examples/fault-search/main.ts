import { runAgent } from './agent.ts'
import { variants } from './variants.ts'

const [name] = process.argv.slice(2)
if (name !== undefined && !variants[name]) throw new Error(`Choose from: ${Object.keys(variants).join(', ')}`)
await runAgent(process.env, variants[name ?? ''])
