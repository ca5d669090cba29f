import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** `CHROMIUM` if it is set, or else the first such browser on the PATH. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const candidates = ['chromium', 'google-chrome', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  )
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : candidates).find((path) => existsSync(path))
}
