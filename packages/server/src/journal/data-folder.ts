import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '@sinkbox/core'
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
    return new SqliteJournal(join(folder, 'sinkbox.db'), join(folder, 'losses.txt'))
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    const reason = code === 'SQLITE_BUSY' ? 'another Sinkbox server is using it' : message
    throw new InputError(`Cannot use the data folder ${folder}: ${reason}.`, { cause })
  }
}
