import { runAgent } from './agent.ts'

await runAgent(process.env, { id: 'T-7', order: '1182', email: 'ann@example.test', itemPrice: 4000 })
