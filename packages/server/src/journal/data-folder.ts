import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, printable } from '@sinkbox/core'
import type { Journal } from './journal.ts'

const FORMAT_VERSION = 1

/** The version has a file of its own, so that a newer folder is refused without opening its database. */
function checkFormat(folder: string): void {
  const file = join(folder, 'format.json')
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    writeFileSync(`${file}.new`, `${JSON.stringify({ version: FORMAT_VERSION })}\n`, { flush: true })
    renameSync(`${file}.new`, file)
  }
  const { version } = JSON.parse(readFileSync(file, 'utf8'))
  if (version !== FORMAT_VERSION) {
    throw new Error(
      `its format is version ${Number(version)}, and this Sinkbox reads version ${FORMAT_VERSION}. Upgrade Sinkbox`,
    )
  }
}

export async function openDataFolder(folder: string): Promise<Journal> {
  try {
    checkFormat(folder)
    const { SqliteJournal } = await import('./sqlite.ts')
    return new SqliteJournal(join(folder, 'sinkbox.db'), join(folder, 'losses.txt'), (cause) =>
      refusalOf(folder, cause),
    )
  } catch (cause) {
    throw refusalOf(folder, cause)
  }
}

const WAY_OUT =
  'Restore the folder from a backup, or move it aside to start with an empty one. Sinkbox has deleted nothing'

function refusalOf(folder: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException
  const isDamaged = /^SQLITE_(?:CORRUPT|NOTADB)/.test(code) || cause instanceof SyntaxError
  const reason = isDamaged ? `it is damaged (${printable(message)}). ${WAY_OUT}` : message
  const isBusy = code === 'SQLITE_BUSY'
  return new InputError(
    `Cannot use the data folder ${folder}: ${isBusy ? 'another Sinkbox server is using it' : reason}.`,
    { cause },
  )
}
