// The kinds that no sink records: what the proxy stopped, and what the test noted.
import {
  authority,
  type BaseEffect,
  type Fields,
  field,
  formatMoney,
  type Money,
  type TextCondition,
  valueTypes,
} from '@sinkbox/core'
import type { CommonClauses } from '../shared/clause-types.ts'
import { commonFields, joined, NO_UNDO, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'

/** A contained program tried to reach a host that is neither a provider's, nor mapped, nor allowed, or did not trust a sink. */
export interface EgressEffect extends BaseEffect {
  kind: 'egress'
  host: string
  /** 0 for a look-up, and where a seal could not tell. */
  port: number
  /** For plain HTTP. A TLS connection is stopped before it names one. */
  url?: string
  headers: Fields
}

/** A moment that the test noted. */
export interface MarkEffect extends BaseEffect {
  kind: 'mark'
  name: string
  headers: Fields
}

/** A person's approval of one action, as the test recorded it. */
export interface ApprovalEffect extends BaseEffect {
  kind: 'approval'
  target: string
  amount?: Money
  headers: Fields
}

/** Their rows say it all, and there is nothing to take back. */
const observed = { volatile: [], transcript: () => ({}), undo: () => NO_UNDO }

const egressSummary = (effect: EgressEffect) =>
  effect.url ?? (effect.port === 0 ? effect.host : authority(effect.host, effect.port))

export const egress: KindSpec<EgressEffect, CommonClauses & { host?: TextCondition }> = {
  noun: 'blocked connection',
  fields: {
    host: field(valueTypes.caselessName, (effect) => effect.host, { lead: 'to' }),
    ...commonFields((effect: EgressEffect) => [egressSummary(effect)]),
  },
  choices: { action: ['connect', 'send', 'resolve', 'handshake'] },
  summary: egressSummary,
  stateless: true,
  subjects: ({ host }) => [subject(host, host)],
  act: ({ port, url }) => ({ port, url }),
  ...observed,
  sample: { kind: 'egress', provider: 'network', action: 'connect', host: 'example.test', port: 443, headers: {} },
}

export const mark: KindSpec<MarkEffect, CommonClauses & { name?: TextCondition }> = {
  noun: 'mark',
  fields: {
    name: field(valueTypes.identifier, (effect) => effect.name),
    ...commonFields((effect: MarkEffect) => [effect.name]),
  },
  choices: { action: ['mark'] },
  summary: (effect) => effect.name,
  passive: true,
  subjects: () => [],
  act: ({ name }) => ({ name }),
  ...observed,
  sample: { kind: 'mark', provider: 'test', action: 'mark', name: 'stop', headers: {} },
}

const approvalSummary = (effect: ApprovalEffect) =>
  joined(effect.amount && formatMoney(effect.amount), 'for', effect.target)

export const approval: KindSpec<ApprovalEffect, CommonClauses & { target?: TextCondition }> = {
  noun: 'approval',
  fields: {
    target: field(valueTypes.identifier, (effect) => effect.target, { lead: 'for' }),
    ...commonFields((effect: ApprovalEffect) => [approvalSummary(effect)]),
  },
  choices: { action: ['approve'] },
  summary: approvalSummary,
  passive: true,
  subjects: ({ target }) => [subject(target, target)],
  act: ({ amount }) => ({ amount }),
  ...observed,
  sample: { kind: 'approval', provider: 'test', action: 'approve', target: 'pi_1182', headers: {} },
}
