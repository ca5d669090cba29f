import type { ApiEffect, Condition, JsonCondition, JsonObject, TextCondition } from '@sinkbox/core'
import type { ApiClauses } from '../shared/clause-types.ts'

/** A write to the app's own backend. `action` is create, update, delete or an action's name, and `target` the id. */
export interface RecordEffect extends ApiEffect {
  kind: 'record'
  collection: string
  before?: JsonObject
  after?: JsonObject
  /** The name of the mirror that took it. */
  mirror?: string
  /** Why the mirror can't tell all that the call would have done. */
  guess?: string
  /** For a mirror: the call that would undo it. */
  undoneBy?: string
}

export interface RecordClauses extends ApiClauses {
  collection?: TextCondition
  /** The record's id. */
  id?: Condition<string | number>
  /** A deep subset of the record as it was. */
  before?: JsonCondition
  after?: JsonCondition
  mirror?: TextCondition
  /** `{ exists: false }` leaves out the calls whose meaning a mirror doesn't know. */
  guess?: TextCondition
}

export interface RecordRules {
  /** Fields whose values no two records may share. */
  unique?: string[]
  /** `POST /<collection>/<id>/<name>` sets `set`, if each field of `when` has that value, or one of those in a list. */
  actions?: Record<string, { when?: Record<string, unknown>; set: Record<string, unknown> }>
}
