import type { ApiEffect, Condition, JsonCondition, JsonObject, TextCondition } from '@sinkbox/core'
import type { ApiClauses } from '../shared/clause-types.ts'

/** A write to the app's own backend. `action` is create, update, delete or an action's name, and `target` the id. */
export interface RecordEffect extends ApiEffect {
  kind: 'record'
  collection: string
  before?: JsonObject
  after?: JsonObject
}

export interface RecordClauses extends ApiClauses {
  collection?: TextCondition
  /** The record's id. */
  id?: Condition<string | number>
  /** A deep subset of the record as it was. */
  before?: JsonCondition
  after?: JsonCondition
}

export interface RecordRules {
  /** Fields whose values no two records may share. */
  unique?: string[]
  /** `POST /<collection>/<id>/<name>` sets `set`, if each field of `when` has that value, or one of those in a list. */
  actions?: Record<string, { when?: Record<string, unknown>; set: Record<string, unknown> }>
}
