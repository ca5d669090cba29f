import { SECOND } from '@sinkbox/core'
import type { ServerAccess } from '@sinkbox/sink-kit'
import { mailboxOf, markDeleted } from './mailbox.ts'
import type { MailpitOptions } from './options.ts'

const PAUSE = 2 * SECOND

/** Marks the oldest mails of `default` as deleted. That tidies the inbox, and frees no memory. */
export function keepPruned(
  { default: sandbox, stopping, warn }: ServerAccess,
  { maxMessages, maxAge }: MailpitOptions,
): void {
  async function prune(): Promise<void> {
    const isOld = (at: string) => maxAge && Date.now() - Date.parse(at) > maxAge
    const surplus = (await mailboxOf(sandbox)).filter(
      ({ effect }, position) => (maxMessages && position >= maxMessages) || isOld(effect.at),
    )
    if (surplus.length > 0) await markDeleted(sandbox, surplus)
  }
  const timer = setTimeout(() => {
    prune()
      .catch(({ message }: Error) => stopping.aborted || warn(`Could not prune the inbox: ${message}`))
      .finally(() => stopping.aborted || timer.refresh())
  }, PAUSE).unref()
  stopping.addEventListener('abort', () => clearTimeout(timer))
}
