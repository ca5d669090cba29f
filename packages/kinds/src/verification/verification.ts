import type { ApiEffect, TextCondition } from '@sinkbox/core'
import type { ApiClauses } from '../shared/clause-types.ts'
import { apiFields, joined, plainCall, resultField, SAMPLE_CALL } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'

/** A one-time code was checked, or its verification ended. */
export interface VerificationEffect extends ApiEffect {
  kind: 'verification'
  /** `pending` after a wrong code. */
  status?: string
}

const verificationSummary = (effect: VerificationEffect) => joined(effect.action, effect.target, effect.status)

export const verification: KindSpec<VerificationEffect, ApiClauses & { status?: TextCondition }> = {
  noun: 'verification',
  fields: { status: resultField((effect) => effect.status), ...apiFields(verificationSummary) },
  choices: { action: ['check', 'approve', 'cancel'], status: ['pending', 'approved', 'canceled'] },
  summary: verificationSummary,
  stateless: true,
  ...plainCall,
  sample: {
    ...SAMPLE_CALL,
    kind: 'verification',
    provider: 'twilio',
    action: 'check',
    path: '/v2/Services/VA1/VerificationCheck',
  },
}
