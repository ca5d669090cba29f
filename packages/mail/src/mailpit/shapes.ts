// A mail in the shapes that Mailpit's clients read.
import { createHash } from 'node:crypto'
import type { EmailEffect } from '@sinkbox/kinds'
import { decodeText, type SandboxAccess } from '@sinkbox/sink-kit'
import { charsetIn, type Part } from '../mime/parts.ts'
import { addressesOf } from './addresses.ts'
import { idOf, type Stored } from './mailbox.ts'
import { dateOf, measuresOf, messageIdOf, structureOf } from './source.ts'

const SNIPPET_LENGTH = 200

function snippetOf({ html, visibleText, text }: EmailEffect): string {
  const words = (html ? visibleText : text).replace(/\s+/g, ' ').trim()
  return words.length > SNIPPET_LENGTH ? `${words.slice(0, SNIPPET_LENGTH).toWellFormed()}...` : words
}

/** Sinkbox keeps no login, so `Username` is empty. */
function commonFieldsOf({ effect, tags }: Stored) {
  const names = { ID: idOf(effect), MessageID: messageIdOf(effect) }
  return { ...names, ...addressesOf(effect), Subject: effect.subject, Username: '', Tags: tags }
}

const orNull = <Item>(list: Item[]) => (list.length > 0 ? list : null)

export async function summaryOf(sandbox: SandboxAccess, mail: Stored) {
  const { effect, isRead } = mail
  const { size, attached } = await measuresOf(sandbox, effect)
  const common = commonFieldsOf(mail)
  return {
    ...common,
    To: orNull(common.To),
    Cc: orNull(common.Cc),
    Bcc: orNull(common.Bcc),
    Read: isRead,
    Created: effect.at,
    Size: size,
    Attachments: attached,
    Snippet: snippetOf(effect),
  }
}

function fileOf({ partId = '', filename, contentType, contentId = '', bytes }: Part) {
  const digest = (algorithm: string) => createHash(algorithm).update(bytes).digest('hex')
  return {
    PartID: partId,
    FileName: filename || contentId,
    ContentType: contentType,
    ContentID: contentId,
    Size: bytes.length,
    Checksums: { MD5: digest('md5'), SHA1: digest('sha1'), SHA256: digest('sha256') },
  }
}

function unsubscribeOf({ headers }: EmailEffect) {
  const Header = String(headers['list-unsubscribe'] ?? '')
  const Links = [...Header.matchAll(/<([^<>]*)>/g)].flatMap(([, link = '']) =>
    /^(?:https?|mailto):/i.test(link) ? link : [],
  )
  const Errors = Header && Links.length === 0 ? 'It has no http or mailto link in angle brackets.' : ''
  return { Header, Links, Errors, HeaderPost: String(headers['list-unsubscribe-post'] ?? '') }
}

export async function messageOf(sandbox: SandboxAccess, mail: Stored) {
  const { effect } = mail
  const { size, bodies, attached, inline } = await structureOf(sandbox, effect)
  // With its line endings as they were sent, unlike the effect's.
  const bodyOf = (type: string) =>
    bodies
      .filter(({ contentType }) => contentType === type)
      .map((part) => decodeText(part.bytes, charsetIn(part)).text)
      .join('\n')
  return {
    ...commonFieldsOf(mail),
    ReturnPath: effect.envelopeFrom,
    ListUnsubscribe: unsubscribeOf(effect),
    Date: dateOf(effect).toISOString(),
    Text: bodyOf('text/plain') || textOfHtml(effect),
    HTML: bodyOf('text/html'),
    Size: size,
    Inline: inline.map(fileOf),
    Attachments: attached.map(fileOf),
  }
}

/** Suites take a link out of the text, even where the mail has only HTML. */
function textOfHtml({ visibleText, anchors }: EmailEffect): string {
  const links = anchors.filter(({ text, url }) => text !== url).map(({ text, url }) => `${text} ( ${url} )`)
  return [visibleText, ...links].join('\n')
}
