import { execFile, spawnSync } from 'node:child_process'
import { promisify } from 'node:util'

const about = spawnSync('curl', ['--version'], { encoding: 'utf8' }).stdout ?? ''

/** Whether this machine has a curl that lists this protocol or feature. */
export const curlHas = (feature: string) => about.split(/\s+/).includes(feature)

/** Runs a program with none of this machine's proxy settings, and gives what it printed. */
export async function outputOf(file: string, args: string[], env = {}) {
  const { stdout } = await promisify(execFile)(file, args, { env: { PATH: process.env.PATH, ...env } })
  return stdout
}
