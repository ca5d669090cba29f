import { type HttpHead, listed, printable, shellQuote } from '@sinkbox/core'
import { toBase64 } from './base64.ts'

const SET_BY_CURL = /^(?:host|connection|content-length|transfer-encoding|expect)$/
/** Curl adds these unless it is told not to. */
const UNASKED = ['accept', 'user-agent', 'content-type']
/** A terminal cuts a longer line, and a program's argument has a limit too. */
const LONGEST_ARGUMENT = 2000

function headerFlags({ headers }: HttpHead): string[] {
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    SET_BY_CURL.test(name) ? [] : [values].flat().map((value) => (value === '' ? `${name};` : `${name}: ${value}`)),
  )
  const unsent = UNASKED.filter((name) => !(name in headers)).map((name) => `${name}:`)
  return [...lines, ...unsent].map((line) => `-H ${shellQuote(printable(line).replace(/^@/, ''))}`)
}

/** With `-X HEAD` alone, curl waits for a body that never comes. `--head` can't send one. */
function methodFlags(method: string, hasBody: boolean): string {
  if (method !== 'HEAD') return `-X ${shellQuote(method)}`
  return hasBody ? "-X HEAD --ignore-content-length -H 'connection: close'" : '--head'
}

/** A command that sends the same request to `base`, which has no query. A long or binary body goes through base64. */
export function asCurl(base: string, head: HttpHead, raw: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(raw)
  const oneLine = text.replaceAll('\n', '')
  const isPlain = raw.length <= LONGEST_ARGUMENT && !text.includes('\ufffd') && printable(oneLine) === oneLine
  const url = head.query ? `${base}?${head.query}` : base
  const command = [
    `curl --globoff --path-as-is ${methodFlags(head.method, raw.length > 0)} ${shellQuote(printable(url))}`,
    ...headerFlags(head),
    ...(raw.length === 0 ? [] : [isPlain ? `--data-raw ${shellQuote(text)}` : '--data-binary @-']),
  ].join(' \\\n  ')
  const masked = Object.keys(head.headers).filter(
    (name) => String(head.headers[name]).endsWith('[masked]') && /^[\w-]+$/.test(name),
  )
  const note = masked.length > 0 ? `# Sinkbox has masked ${listed(masked)}. Put in the real value.\n` : ''
  // Base64 has no underscore, so no line of it can end the text early.
  return (
    note +
    (isPlain
      ? command
      : `base64 -d <<'END_OF_BODY' | ${command}\n${toBase64(raw).replace(/.{1,76}/g, '$&\n')}END_OF_BODY\n`)
  )
}
