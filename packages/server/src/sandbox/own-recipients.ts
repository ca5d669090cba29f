// The recipients that belong to a sandbox, whatever credentials the sender has.

import type { Claims } from '@sinkbox/judge'

/** US area codes that sample code seldom uses. No subscriber has a number in their exchange 555. */
const AREA_CODES =
  '207 208 218 228 229 231 251 252 256 260 269 270 276 304 307 308 309 318 319 320 325 334 336 337 352 361 386 402 405 406 409 417 419 423 430 432 434 435 440 478'.split(
    ' ',
  )
/** 555-2000 to 555-9999, in tens. The lower ones hold the numbers that people make up for tests. */
const BLOCKS_IN_AREA = 800

export const PHONE_BLOCKS = AREA_CODES.length * BLOCKS_IN_AREA
export const CLAIMED_NUMBER = new RegExp(`\\+1(${AREA_CODES.join('|')})555([2-9]\\d\\d)(\\d)(?!\\d)`)

export function claimsOf(key: string, phoneBlock: number | undefined): Omit<Claims, 'values'> {
  const domain = `${key}.sinkbox.test`
  if (phoneBlock === undefined) return { domain, phoneNumbers: [] }
  const stem = `+1${AREA_CODES[Math.floor(phoneBlock / BLOCKS_IN_AREA)]}555${200 + (phoneBlock % BLOCKS_IN_AREA)}`
  return { domain, phoneNumbers: Array.from({ length: 10 }, (_, last) => stem + last) }
}

/** The sandbox key in a claimed address, or the block of a claimed number in E.164. */
export function claimIn(recipient: string): { key?: string; phoneBlock?: number } {
  if (recipient.includes('@')) return { key: /@([0-9a-f]{32})\.sinkbox\.test$/i.exec(recipient)?.[1]?.toLowerCase() }
  const [, area, block] = CLAIMED_NUMBER.exec(recipient) ?? []
  return area ? { phoneBlock: AREA_CODES.indexOf(area) * BLOCKS_IN_AREA + Number(block) - 200 } : {}
}
