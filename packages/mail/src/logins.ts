import { createHash, timingSafeEqual } from 'node:crypto'

const digestOf = (text: string) => createHash('sha256').update(text).digest()

/** Each login is `user:password`. */
export function isAmong(logins: readonly string[], user: string, password: string): boolean {
  return logins.some((login) => timingSafeEqual(digestOf(login), digestOf(`${user}:${password}`)))
}
