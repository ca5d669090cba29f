// The kinds that no sink records: what the proxy stopped, and what the test noted.
import type { ApprovalEffect, EgressEffect, MarkEffect } from '../effects.ts'
import { authority } from '../http.ts'
import { field } from '../match/fields.ts'
import type { Clauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { formatMoney } from '../money/money.ts'
import { commonFields, joined, subject } from './common.ts'
import type { KindSpec } from './kind.ts'

const egressSummary = (effect: EgressEffect) => effect.url ?? authority(effect.host, effect.port)

export const egress: KindSpec<EgressEffect, keyof Clauses['egress']> = {
  noun: 'blocked connection',
  fields: {
    host: field(types.caselessName, (effect) => effect.host, { lead: 'to' }),
    ...commonFields((effect: EgressEffect) => [egressSummary(effect)]),
  },
  choices: { action: ['connect'] },
  summary: egressSummary,
  stateless: true,
  subjects: ({ host }) => [subject(host, host)],
  act: ({ port, url }) => ({ port, url }),
  volatile: [],
}

export const mark: KindSpec<MarkEffect, keyof Clauses['mark']> = {
  noun: 'mark',
  fields: {
    name: field(types.identifier, (effect) => effect.name),
    ...commonFields((effect: MarkEffect) => [effect.name]),
  },
  choices: { action: ['mark'] },
  summary: (effect) => effect.name,
  passive: true,
  subjects: () => [],
  act: ({ name }) => ({ name }),
  volatile: [],
}

const approvalSummary = (effect: ApprovalEffect) =>
  joined(effect.amount && formatMoney(effect.amount), 'for', effect.target)

export const approval: KindSpec<ApprovalEffect, keyof Clauses['approval']> = {
  noun: 'approval',
  fields: {
    target: field(types.identifier, (effect) => effect.target, { lead: 'for' }),
    ...commonFields((effect: ApprovalEffect) => [approvalSummary(effect)]),
  },
  choices: { action: ['approve'] },
  summary: approvalSummary,
  passive: true,
  subjects: ({ target }) => [subject(target, target)],
  act: ({ amount }) => ({ amount }),
  volatile: [],
}
