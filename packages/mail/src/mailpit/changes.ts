// Follows a mailbox, by comparing it with how it was.
import { setTimeout as sleep } from 'node:timers/promises'
import type { SandboxAccess } from '@sinkbox/sink-kit'
import { everyMailIn, idOf, type Stored } from './mailbox.ts'

/** Each look goes through the whole mailbox, so changes are gathered for this long. */
const GATHER_MS = 25

export interface Changes {
  /** Oldest first. Some may have been deleted already. */
  added: Stored[]
  removed: Stored[]
  /** With how each was before. */
  kept: [now: Stored, before: Stored][]
  mailbox: Stored[]
}

const byId = (mails: Stored[]) => new Map(mails.map((mail) => [idOf(mail.effect), mail]))

function changesBetween(before: Map<string, Stored>, now: Map<string, Stored>): Changes {
  const added = [...now].flatMap(([id, mail]) => (before.has(id) ? [] : mail)).reverse()
  const shown = [...before.values()].filter(({ isDeleted }) => !isDeleted)
  const nowOf = (mail: Stored) => now.get(idOf(mail.effect))
  return {
    added,
    removed: [...shown, ...added].filter((mail) => nowOf(mail)?.isDeleted ?? true),
    kept: shown.flatMap((mail): Changes['kept'] => {
      const current = nowOf(mail)
      return current && !current.isDeleted ? [[current, mail]] : []
    }),
    mailbox: [...now.values()].filter(({ isDeleted }) => !isDeleted),
  }
}

/** Resolves, once it would hear of every later change, to a function that ends it. One `hear` runs at a time. */
export async function followMailbox(
  sandbox: SandboxAccess,
  hear: (changes: Changes) => Promise<void>,
  onError: (error: Error) => void,
): Promise<() => void> {
  let known = byId(await everyMailIn(sandbox))
  let turn = Promise.resolve()
  let isDue = false
  let isOver = false

  async function look(): Promise<void> {
    await sleep(GATHER_MS, undefined, { ref: false })
    isDue = false
    if (isOver) return
    const before = known
    known = byId(await everyMailIn(sandbox))
    await hear(changesBetween(before, known))
  }
  function onChange(): void {
    if (!isDue) turn = turn.then(look).catch((error) => (isOver ? undefined : onError(error)))
    isDue = true
  }

  const unwatch = sandbox.watch(onChange)
  onChange()
  return () => {
    isOver = true
    unwatch()
  }
}
