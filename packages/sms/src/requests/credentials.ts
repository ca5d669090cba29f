import { basicCredentials, type HttpHead } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { Transaction } from '@sinkbox/sink-kit'
import { TwilioError } from './errors.ts'

/** The account on whose behalf something is done. */
export interface Account {
  sid: string
  /** What its callbacks are signed with. */
  token: string
}

export function accountOfSandbox(key: string): Account {
  const hex = key.length === 32 ? key : '0'.repeat(32)
  return { sid: `AC${hex}`, token: [...hex].reverse().join('') }
}

const sidInPath = (head: HttpHead) => /^\/2010-04-01\/Accounts\/([^/.]+)/.exec(head.path)?.[1]

export const hasTwilioCredentials = (head: HttpHead) =>
  /^(?:AC|SK)[0-9a-f]{32}$/i.test(basicCredentials(head)?.user ?? '')

/** An API key (`SK…`) names no account, so the path has to. */
function sidOf(head: HttpHead): string | undefined {
  const user = basicCredentials(head)?.user
  return user?.startsWith('AC') ? user : sidInPath(head)
}

export function sandboxKeyOf(head: HttpHead): string | undefined {
  return sidOf(head)?.slice(2)
}

/** A sandbox's own SID needs its own token. Any other account is taken at its word, so that `default` just works. */
export function authenticate(head: HttpHead, key: string): Account {
  const given = basicCredentials(head)
  if (!given?.user || !given.password)
    throw new TwilioError(20003, 'Authentication Error - No credentials provided', 401)
  const own = accountOfSandbox(key)
  const sid = sidOf(head) ?? own.sid
  const byApiKey = given.user.startsWith('SK')
  const wrongToken = !byApiKey && (given.user !== sid || (sid === own.sid && given.password !== own.token))
  if (wrongToken || (sidInPath(head) ?? sid) !== sid) throw new TwilioError(20003, 'Authenticate', 401)
  return { sid, token: byApiKey ? own.token : given.password }
}

export function readdress(head: HttpHead, effect: Effect, { key }: Transaction): HttpHead {
  const { sid, token } = accountOfSandbox(key)
  const authorization = `Basic ${btoa(`${sid}:${effect.error?.code === '20003' ? 'wrong' : token}`)}`
  return {
    ...head,
    path: head.path.replace(/(?<=\/Accounts\/)[^/.]+/, sid),
    headers: { ...head.headers, authorization },
  }
}
