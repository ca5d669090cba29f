// Mailpit's search syntax. Every term must hold, and each is a part of a text, in any letter case.
import { InputError, own, quote } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import type { SandboxAccess } from '@sinkbox/sink-kit'
import { type Address, addressesOf } from './addresses.ts'
import type { Stored } from './mailbox.ts'
import { measuresOf, messageIdOf } from './source.ts'
import { isSameTag } from './tags.ts'

type Test = (mail: Stored, sandbox: SandboxAccess) => boolean | Promise<boolean>

const textsOf = (addresses: Address[]) => addresses.flatMap(({ Name, Address }) => `${Name} <${Address}>`)
const everyAddress = (effect: EmailEffect) => textsOf(Object.values(addressesOf(effect)).flat())

const TEXTS: Record<string, (effect: EmailEffect) => string[]> = {
  to: (effect) => textsOf(addressesOf(effect).To),
  from: (effect) => textsOf([addressesOf(effect).From]),
  cc: (effect) => textsOf(addressesOf(effect).Cc),
  bcc: (effect) => textsOf(addressesOf(effect).Bcc),
  'reply-to': (effect) => textsOf(addressesOf(effect).ReplyTo),
  addressed: everyAddress,
  subject: (effect) => [effect.subject],
  'message-id': (effect) => [messageIdOf(effect)],
}

/** It reads the text part too where there is HTML, so that a search for what must not be there can't miss it. */
function everyText(effect: EmailEffect): string[] {
  const { envelopeFrom, subject, visibleText, text, links, attachments } = effect
  const ofFiles = attachments.flatMap((file) => [file.filename, (file.isShownInline && file.text) || ''])
  return [...everyAddress(effect), envelopeFrom, subject, visibleText, text, ...links, ...ofFiles]
}

const hasFiles =
  (place: 'attached' | 'inline'): Test =>
  async ({ effect }, sandbox) =>
    effect.attachments.length > 0 && (await measuresOf(sandbox, effect))[place] > 0

const STATES: Record<string, Test> = {
  'is:read': ({ isRead }) => isRead,
  'is:unread': ({ isRead }) => !isRead,
  'is:tagged': ({ tags }) => tags.length > 0,
  'has:attachment': hasFiles('attached'),
  'has:attachments': hasFiles('attached'),
  'has:inline': hasFiles('inline'),
  'has:inlines': hasFiles('inline'),
}

function bytesIn(text: string): number {
  const [, number, unit = ''] = /^(\d+(?:\.\d+)?) ?(?:([km])b?)?$/i.exec(text) ?? []
  if (!number) throw new InputError(`${quote(text)} is not a size. Write it like 500, 20k or 1.5m.`)
  return Number(number) * 1024 ** ['', 'k', 'm'].indexOf(unit.toLowerCase())
}

/** A time that names no zone is in `timeZone`, or else in the server's. */
function timeIn(text: string, timeZone: string | undefined): number {
  const hasZone = /\d:\d\d(?:\.\d+)? ?(?:z|utc|gmt|[+-]\d\d:?\d\d)$/i.test(text)
  const time = /\d{4}/.test(text) ? Date.parse(hasZone ? text : `${text.replace(/(?<=\d)T/i, ' ')} UTC`) : Number.NaN
  if (Number.isNaN(time))
    throw new InputError(`${quote(text)} is not a date. Write it like 2026-04-01, or "2026-04-01 15:30".`)
  try {
    return hasZone ? time : 2 * time - Date.parse(`${new Date(time).toLocaleString('sv', { timeZone })} UTC`)
  } catch {
    throw new InputError(`${quote(timeZone ?? '')} is not a time zone. Write it like Europe/Berlin.`)
  }
}

const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ')

function testOf(term: string, timeZone: string | undefined): Test {
  const [, prefix = '', value = ''] = /^([a-z-]+):(.*)$/is.exec(term) ?? []
  const key = prefix.toLowerCase()
  if (key === 'tag') return ({ tags }) => tags.some((tag) => isSameTag(tag, value))
  if (key === 'username') throw new InputError('Sinkbox keeps no SMTP login, so it cannot search by username.')
  if (key === 'before' || key === 'after') {
    const time = timeIn(value, timeZone)
    return ({ effect }) => (key === 'before' ? Date.parse(effect.at) <= time : Date.parse(effect.at) >= time)
  }
  if (key === 'larger' || key === 'smaller') {
    const bytes = bytesIn(value)
    return async ({ effect }, sandbox) => {
      const { size } = await measuresOf(sandbox, effect)
      return key === 'larger' ? size > bytes : size < bytes
    }
  }
  const field = own(TEXTS, key)
  const part = folded(field ? value : term).trim()
  if (field && part === '') throw new InputError(`${quote(term)} has no value, so it would find every mail.`)
  const hasPart: Test = ({ effect }) => (field ?? everyText)(effect).some((text) => folded(text).includes(part))
  return own(STATES, folded(term)) ?? hasPart
}

export async function search(
  sandbox: SandboxAccess,
  mails: Stored[],
  query: string,
  timeZone?: string,
): Promise<Stored[]> {
  const terms = (query.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? []).map((word) => {
    const [, sign, term = ''] = /^([-!](?=.))?(.*)$/s.exec(word.replaceAll('"', '')) ?? []
    return { isNegated: sign !== undefined, test: testOf(term, timeZone) }
  })
  if (terms.length === 0) throw new InputError('Error: no search query')
  let found = mails
  for (const { isNegated, test } of terms) {
    const left: Stored[] = []
    for (const mail of found) if ((await test(mail, sandbox)) !== isNegated) left.push(mail)
    found = left
  }
  return found
}
