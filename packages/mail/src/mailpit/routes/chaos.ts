// Mailpit's chaos triggers. Each is a fault, which the live view shows and can lift.
import type { FaultStage } from '@sinkbox/core'
import type { OwnRoute, SandboxAccess, Transaction } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { bodyOf, caseBlind, json } from './route.ts'

const TRIGGERS = [
  { name: 'Sender', stage: 'sender', usualCode: 451 },
  { name: 'Recipient', stage: 'recipient', usualCode: 451 },
  { name: 'Authentication', stage: 'login', usualCode: 535 },
] as const

interface Setting {
  ErrorCode: number
  Probability: number
  fault?: string
}

const settingsOf = (transaction: Transaction) => transaction.table<Setting>('mail.chaos')

const trigger = caseBlind({
  ErrorCode: z.int().min(400).max(599).optional(),
  Probability: z.int().min(0).max(100).default(0),
}).optional()
const chaosRequest = caseBlind({ Sender: trigger, Recipient: trigger, Authentication: trigger })

async function arm(sandbox: SandboxAccess, stage: FaultStage, { ErrorCode, Probability }: Setting): Promise<string> {
  const match = { kind: 'email' }
  const odds = { probability: Probability / 100, times: 'always', optional: true }
  const fault = { do: 'error', match, stage, status: ErrorCode, message: `Chaos ${stage} error`, ...odds }
  return ((await sandbox.call('POST', '/faults', fault)) as { id: string }).id
}

async function triggersOf(sandbox: SandboxAccess) {
  const { faults } = (await sandbox.call('GET', '/faults')) as { faults: { id: string; armed: boolean }[] }
  const settings = await sandbox.transact((transaction) =>
    TRIGGERS.map(({ name }) => settingsOf(transaction).get(name)),
  )
  const entries = TRIGGERS.map(({ name, usualCode }, position) => {
    const { ErrorCode = usualCode, Probability = 0, fault } = settings[position] ?? {}
    return [name, { ErrorCode, Probability: faults.some(({ id, armed }) => id === fault && armed) ? Probability : 0 }]
  })
  return json(Object.fromEntries(entries))
}

export const chaosRoutes: OwnRoute[] = [
  { method: 'GET', path: '/api/v1/chaos', handle: ({ sandbox }) => triggersOf(sandbox) },
  {
    method: 'PUT',
    path: '/api/v1/chaos',
    async handle(call) {
      const { sandbox } = call
      const wanted = await bodyOf(call, chaosRequest)
      for (const { name, stage, usualCode } of TRIGGERS) {
        const { ErrorCode = usualCode, Probability = 0 } = wanted[name] ?? {}
        const fault = Probability > 0 ? await arm(sandbox, stage, { ErrorCode, Probability }) : undefined
        const earlier = await sandbox.transact((transaction) => {
          const before = settingsOf(transaction).get(name)
          settingsOf(transaction).set(name, { ErrorCode, Probability, fault })
          return before?.fault
        })
        if (earlier) await sandbox.call('DELETE', `/faults/${earlier}`)
      }
      return triggersOf(sandbox)
    },
  },
]
