import { existsSync, realpathSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { shellQuote } from '@sinkbox/core'

/** What to type in another terminal to run this very program. In a clone, `sinkbox` is not on the PATH. */
export function commandName(): string {
  const program = realpathSync(process.argv[1] ?? '')
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    // npm and npx add these for the one command that they run.
    .filter((folder) => !folder.includes('node_modules'))
    .map((folder) => join(folder, 'sinkbox'))
    .find((file) => existsSync(file))
  return onPath && realpathSync(onPath) === program ? 'sinkbox' : `node ${shellWord(program)}`
}

/** Quoted only if a shell needs it. */
export function shellWord(text: string): string {
  if (/^[\w./:@+-]+$/.test(text)) return text
  return process.platform === 'win32' ? `"${text}"` : shellQuote(text)
}
