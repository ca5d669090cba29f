import type { HttpHead } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { HttpReply } from '../../http/reply.ts'
import type { HttpRequest } from '../../http/request.ts'
import type { Attempt } from '../attempt.ts'
import type { RoutedBy } from '../intake.ts'
import type { Limits } from '../limits.ts'
import type { Transaction } from '../transaction.ts'

export interface HttpSink {
  /** How sure the sink is that a request is meant for it. The surest one gets it. */
  claims(head: HttpHead): 'by its own address' | 'by credential' | 'by path' | 'as a last resort' | undefined
  /** Whether this is one of its provider's real hosts. */
  servesHost?(host: string): boolean
  /** The path under which it serves a sandbox, if a policy may map hosts to it. */
  mountFor?(key: string): string
  /** If it serves several things under that path: their names, one of which a mapped host must give. */
  placesIn?(transaction: Transaction): string[]
  /** Its attempts have a `relay`. A replay logs its effects as they were recorded, and sends nothing. */
  passesOn?: boolean
  keyOf(head: HttpHead): string | undefined
  routedBy?: RoutedBy
  decode(request: HttpRequest, limits: Limits): Attempt<HttpReply> | Promise<Attempt<HttpReply>>
  /** For a replay: a recorded request's head, with this sandbox's address and credentials. */
  readdress(head: HttpHead, effect: Effect, transaction: Transaction): HttpHead
}

/** A sink with a share of the capture port. */
export interface ServesHttp {
  http: HttpSink
}
