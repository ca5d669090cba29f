import { createHash, randomBytes } from 'node:crypto'

export const DEFAULT = 'default'

/**
 * A sandbox's key is 32 hex digits that appear in each of its credentials. The last 8 are a checksum, so a key of a
 * sandbox that is gone can be told from a stranger's credentials without remembering every key ever made.
 */
export function newKey(): string {
  const random = randomBytes(12).toString('hex')
  return random + checksum(random)
}

export function isSandboxKey(key: string): boolean {
  return key.length === 32 && key.slice(24) === checksum(key.slice(0, 24))
}

function checksum(text: string): string {
  return createHash('sha256').update(`sinkbox ${text}`).digest('hex').slice(0, 8)
}
