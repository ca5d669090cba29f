import type {
  Anchor,
  Attachment,
  BaseEffect,
  Fields,
  HttpEffect,
  HttpHead,
  JsonCondition,
  JsonObject,
  TextCondition,
} from '@sinkbox/core'
import type { CommonClauses, FileClauses, LinkAndCodeClauses, TextClauses } from '../shared/clause-types.ts'

export interface EmailEffect extends BaseEffect {
  kind: 'email'
  /** The address that a reader sees: the From header's, or else the envelope's. */
  from: string
  envelopeFrom: string
  /** The envelope: everyone who would receive it, Cc and Bcc included. */
  to: string[]
  /** The recipients that the Cc header names. */
  cc: string[]
  /** The recipients that neither To nor Cc names. */
  bcc: string[]
  replyTo: string[]
  subject: string
  text: string
  html: string
  /** What a reader sees of the HTML part. */
  visibleText: string
  links: string[]
  /** Each link with its text. A bare URL is its own text. */
  anchors: Anchor[]
  codes: string[]
  attachments: Attachment[]
  /** By lower-case name, decoded. */
  headers: Fields
  /** The provider's template that is to make the body. Sinkbox doesn't have it. */
  template?: { id: string; data: JsonObject }
  /** When the provider was asked to deliver it, as the request wrote that. */
  scheduledAt?: string
  /** For a mail that came by an HTTP API: the id that the provider gave it, the call, and its answer. */
  target?: string
  request?: HttpHead
  response?: HttpEffect['response']
}

export interface EmailClauses extends CommonClauses, TextClauses, LinkAndCodeClauses, FileClauses {
  /** One recipient is this address. A list names all of them. */
  to?: TextCondition | string[]
  cc?: TextCondition | string[]
  bcc?: TextCondition | string[]
  from?: TextCondition
  replyTo?: TextCondition | string[]
  subject?: TextCondition
  text?: TextCondition
  html?: TextCondition
  /** The template's id, or a deep subset of `{ id, data }`. */
  template?: string | number | { id?: TextCondition | number; data?: JsonCondition } | { exists: boolean }
  scheduledAt?: TextCondition
  /** The links and pictures that fail a HEAD request. `[]` asks that none does. */
  brokenLinks?: TextCondition | string[]
  /** Those that answer it with success, after any redirects. */
  workingLinks?: TextCondition | string[]
  /** By caniemail.com, these mail clients support every feature that its HTML uses, apart from those in `except`. */
  htmlWorksIn?: string | string[] | { clients: string | string[]; except?: string | string[] }
}
