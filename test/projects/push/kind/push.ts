import type { BaseEffect, Fields, TextCondition } from '@sinkbox/core'
import { ALL, field, listed, quote, textFields, valueTypes } from '@sinkbox/core'
import type { CommonClauses, TextClauses } from '../shared/clause-types.ts'
import { cannotUndo, commonFields, recipient, unreadText } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'

/** A notification to some devices. */
export interface PushEffect extends BaseEffect {
  kind: 'push'
  to: string[]
  message: string
  headers: Fields
}

export interface PushClauses extends CommonClauses, TextClauses {
  to?: TextCondition | string[]
}

export const push: KindSpec<PushEffect, PushClauses> = {
  noun: 'push notification',
  fields: {
    to: field(valueTypes.identifier, (effect) => effect.to, {
      ...ALL,
      lead: 'to',
      gap: unreadText,
      names: { group: 'recipients', valueAt: (effect, position) => effect.to[position] },
    }),
    ...textFields((effect: PushEffect) => [effect.message], unreadText),
    ...commonFields((effect: PushEffect) => [...effect.to, effect.message]),
  },
  choices: { action: ['send'] },
  stateless: true,
  summary: (effect) => listed(effect.to) || '(no device)',
  title: (effect) => quote(effect.message, 60),
  preview: (effect) => effect.message,

  subjects: (effect) => effect.to.map(recipient),
  groups: {
    recipients: {
      of: (effect) => effect.to,
      gap: unreadText,
      describe: (extras) => `goes to ${extras}`,
      clauseFor: ({ to }) => ({ to }),
    },
  },
  act: ({ message }) => ({ message }),
  actGap: unreadText,
  volatile: [],
  transcript: ({ message }) => ({ message }),
  undo: () => cannotUndo('It has been shown.'),
  sample: { kind: 'push', provider: 'pushy', action: 'send', to: ['phone-1'], message: 'Hello', headers: {} },
}
