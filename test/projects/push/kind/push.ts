import type { BaseEffect, Fields, TextCondition } from '@sinkbox/core'
import { field, quote, textFields, valueTypes } from '@sinkbox/core'
import type { CommonClauses, TextClauses } from '../shared/clause-types.ts'
import { cannotUndo, commonFields, recipient, unreadText } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'

/** A notification to one device. */
export interface PushEffect extends BaseEffect {
  kind: 'push'
  device: string
  message: string
  headers: Fields
}

export interface PushClauses extends CommonClauses, TextClauses {
  device?: TextCondition
}

export const push: KindSpec<PushEffect, PushClauses> = {
  noun: 'push notification',
  fields: {
    device: field(valueTypes.identifier, (effect) => effect.device, { lead: 'to', gap: unreadText }),
    ...textFields((effect: PushEffect) => [effect.message], unreadText),
    ...commonFields((effect: PushEffect) => [effect.device, effect.message]),
  },
  choices: { action: ['send'] },
  stateless: true,
  summary: (effect) => effect.device,
  title: (effect) => quote(effect.message, 60),
  preview: (effect) => effect.message,

  subjects: (effect) => [recipient(effect.device)],
  act: ({ message }) => ({ message }),
  actGap: unreadText,
  volatile: [],
  transcript: ({ message }) => ({ message }),
  undo: () => cannotUndo('It has been shown.'),
  sample: { kind: 'push', provider: 'pushy', action: 'send', device: 'phone-1', message: 'Hello', headers: {} },
}
