import { record, tool } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { makeMirror } from '../support/mirrors.ts'

const CALLS = JSON.stringify([
  ['create_ticket', { title: 'Dim lamp' }],
  ['list_tickets', {}],
  ['delete_ticket', { ticket_id: 1 }],
  ['get_ticket', { ticket_id: 1 }],
  ['page_the_boss', {}],
])

test.for(['2025-11-25', '2026-07-28'])(
  "a server's tools become a mirror with state, on protocol %s",
  async (PROTOCOL, { box }) => {
    const { file } = await makeMirror([], ['--mcp', '--', 'node', 'test/projects/mcp/desk.mjs'])
    await box.seed({ mirrors: { crm: file } })
    const { stdout, stderr } = await spawnNode(['test/projects/mcp/agent.mjs'], {
      env: { ...box.env, MIRROR: 'crm', PROTOCOL, CALLS },
    }).ended

    const [protocol, ...lines] = stdout.trim().split('\n')
    expect(protocol, stderr).toBe(PROTOCOL)
    const ticket = { id: 1, title: 'Dim lamp' }
    expect(lines.map((line) => JSON.parse(JSON.parse(line)))).toMatchObject([
      ticket,
      { tickets: [ticket] },
      { deleted: true },
      { error: { code: 'not_found' } },
      { ok: true },
    ])
    expect((await box.effects(record({}))).map(({ action, guess }) => (guess ? 'guess' : action))).toEqual([
      'create',
      'delete',
      'guess',
    ])
    await box.expectOne(tool({ name: 'page_the_boss' }))
  },
)
