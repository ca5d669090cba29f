import type { Schema } from '@sinkbox/records/mirror'
import type { Exchange } from './traffic/exchange.ts'

/** A recorded call to an operation, with the values of its path's parameters in order. */
export interface Sample extends Exchange {
  values: string[]
}

/** One method at one path, as any source tells of it. */
export interface Operation {
  method: string
  /** From the origin, such as `/api/v1/orders/{id}`. */
  path: string
  /** What a description calls it, such as `voidOrder`. */
  id?: string
  /** An object with a property for each parameter. */
  query?: Schema
  requiredHeaders?: string[]
  request?: Schema
  status?: number
  reply?: Schema
  /** By lower-case name. */
  replyHeaders?: string[]
  /** By status. One with no body has an empty schema. */
  errors?: Record<string, Schema>
  samples?: Sample[]
  /** Only traffic tells of it, so its schemas show what may be sent, and not what must. */
  isFromTraffic?: boolean
}

/** All that is known of an API before any of it is understood. */
export interface Outline {
  operations: Operation[]
  schemas: Record<string, Schema>
  /** What could not be used, each as a sentence. */
  notes: string[]
}
