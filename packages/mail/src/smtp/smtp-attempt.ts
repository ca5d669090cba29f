import { FAULT_STAGES, type FaultStage, lazy, quote, stringsIn, type Unread } from '@sinkbox/core'
import { type Attempt, NOT_YET_READ, type PortSink, type Refusal } from '@sinkbox/sink-kit'
import type { Mail } from '../mail.ts'
import { canWait, mailOfEnvelope } from './unread-mail.ts'

export interface Envelope {
  from: string
  to: string[]
}

export interface SmtpReply {
  code: number
  text: string
  /** The effect that an accepted mail became. */
  logged?: { id: string; at: string }
}

const REFUSAL_CODES: Record<Refusal['cause'], number> = {
  closed: 550,
  blocked: 550,
  'too-large': 552,
  malformed: 554,
  unavailable: 451,
  error: 451,
  'rate-limit': 450,
}

/** The MIME libraries load with the first mail, off the start-up path. */
const loadMime = lazy(() => import('../mime/share-reading.ts'))

interface Reading {
  mail: Mail
  unread?: Unread
  attachments?: Uint8Array[]
  excess?: Refusal
}

const unreadMail = (envelope: Envelope, why: string): Reading => ({
  mail: mailOfEnvelope(envelope),
  unread: { body: why },
})

/** A message on which the reader fails is still logged, by its envelope. */
async function read(envelope: Envelope, raw: Uint8Array, maxDepth: number): Promise<Reading> {
  const { readOnAnyThread } = await loadMime()
  try {
    return await readOnAnyThread(envelope, raw, maxDepth)
  } catch (error) {
    return unreadMail(envelope, `Sinkbox could not read this message (${error}).`)
  }
}

function attemptOf(envelope: Envelope, raw: Uint8Array | undefined, reading: Reading): Attempt<SmtpReply> {
  const { mail, attachments, excess, unread } = reading
  const odd = envelope.to.filter((address) => !/^[^\s@<>]+@[^\s@<>]+$/.test(address))
  const warnings = [
    ...odd.map((address) => `The recipient ${quote(address)} is not a valid address.`),
    ...mail.warnings,
  ]
  return {
    recipients: envelope.to,
    request: { envelope: { from: envelope.from, to: envelope.to, hasMessage: raw !== undefined } },
    excess,
    apply(transaction) {
      const draft = { kind: 'email', provider: 'smtp', action: 'send', ...mail, warnings, unread } as const
      const { id, at } = transaction.record(draft, { raw: raw ?? new Uint8Array(), attachments })
      return { code: 250, text: `OK: queued as ${id}`, logged: { id, at } }
    },
    refuse: ({ cause, status, message, retryAfter, isTemporary }) => ({
      code: status ?? REFUSAL_CODES[isTemporary ? 'unavailable' : cause],
      text: retryAfter === undefined ? message : `${message}. Try again in ${retryAfter} s.`,
    }),
  }
}

async function wholeAttempt(envelope: Envelope, raw: Uint8Array, maxDepth: number): Promise<Attempt<SmtpReply>> {
  return attemptOf(envelope, raw, await read(envelope, raw, maxDepth))
}

export async function smtpAttempt(envelope: Envelope, raw: Uint8Array, maxDepth: number): Promise<Attempt<SmtpReply>> {
  const readInFull = () => wholeAttempt(envelope, raw, maxDepth)
  if (!canWait(raw, maxDepth)) return readInFull()
  return Object.assign(attemptOf(envelope, raw, unreadMail(envelope, NOT_YET_READ)), { readInFull })
}

/** What a client has said of a mail before there is any message: its login, its sender, or one recipient. */
export async function stageAttempt(stage: FaultStage, envelope: Envelope): Promise<Attempt<SmtpReply>> {
  const { mail } = await read(envelope, new Uint8Array(), 1)
  const unread = { body: `Its ${stage} was refused before the message came.` }
  const request = { envelope: { ...envelope, hasMessage: false, ...(stage !== 'recipient' && { stage }) } }
  return { ...attemptOf(envelope, undefined, { mail, unread }), request, stage, recipient: envelope.to[0] }
}

export const attemptAgain: PortSink['decodeAgain'] = ({ request, raw, effect }, { maxDepth }) => {
  // An older export has the envelope only in the effect.
  const inEffect =
    effect.kind === 'email'
      ? { from: effect.envelopeFrom, to: effect.to, hasMessage: !effect.fault || raw.length > 0 }
      : undefined
  const kept = request && 'envelope' in request ? request.envelope : inEffect
  const from = String(kept?.from ?? '')
  const to = stringsIn(kept?.to)
  const stage = FAULT_STAGES.find((each) => kept && 'stage' in kept && each === kept.stage) ?? 'recipient'
  return kept?.hasMessage ? wholeAttempt({ from, to }, raw, maxDepth) : stageAttempt(stage, { from, to })
}
