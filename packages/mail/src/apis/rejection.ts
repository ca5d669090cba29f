/** A provider's "no". */
export interface Rejection {
  status: number
  code?: string | number
  message: string
  /** The part of the request that is at fault. */
  field?: string
  /** It is Sinkbox's own, and the provider might have said yes. */
  refusedBy?: 'sinkbox'
}
