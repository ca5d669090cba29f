// A sandbox's log, seen as Mailpit's mailbox.
import { createHash } from 'node:crypto'
import { remembered } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import type { SandboxAccess } from '@sinkbox/sink-kit'
import { tagsIn } from './tags.ts'

export interface Stored {
  effect: EmailEffect
  isRead: boolean
  /** By a reader, or because its sender cancelled it. */
  isDeleted: boolean
  tags: readonly string[]
}

/** Clients expect 22 letters and digits. With the time in it, a new server gives no old id again. */
export const idOf = remembered(({ id, at }: { id: string; at: string }) =>
  createHash('sha256').update(`${id} ${at}`).digest('hex').slice(0, 22),
)

/** Every mail that was ever accepted, newest first. */
export async function everyMailIn(sandbox: SandboxAccess): Promise<Stored[]> {
  const accepted = (await sandbox.effects())
    .filter((effect) => effect.kind === 'email')
    .filter(({ outcome }) => outcome === 'accepted')
  const cancelled = new Set(accepted.flatMap(({ action, target }) => (action === 'cancel' && target) || []))
  return accepted
    .filter(({ action }) => action === 'send')
    .reverse()
    .map((effect) => {
      const { seen = false, deleted = false, tags = tagsIn(effect) } = sandbox.labelsOf(effect)
      return { effect, isRead: seen, isDeleted: deleted || cancelled.has(effect.target ?? ''), tags }
    })
}

export async function mailboxOf(sandbox: SandboxAccess): Promise<Stored[]> {
  return (await everyMailIn(sandbox)).filter(({ isDeleted }) => !isDeleted)
}

/** An effect's own id works too. */
export function withIds(mails: Stored[], ids: readonly string[]): Stored[] {
  const wanted = new Set(ids)
  return mails.filter(({ effect }) => wanted.has(effect.id) || wanted.has(idOf(effect)))
}

export const effectsOf = (mails: readonly Stored[]) => mails.map(({ effect }) => effect)
export const unreadIn = (mails: readonly Stored[]) => mails.filter(({ isRead }) => !isRead).length

/** They stay in the log, where every verdict counts them. */
export function markDeleted(sandbox: SandboxAccess, mails: readonly Stored[]): Promise<void> {
  return sandbox.label(effectsOf(mails), () => ({ deleted: true }))
}
