const LONGEST_LINE = 998
const HEADER_LINE = /^[!-9;-~]+[ \t]*:/
const KNOWN_HEADER =
  /^(?:from|to|cc|bcc|subject|date|message-id|mime-version|content-[a-z-]+|received|reply-to|x-[\w-]+)[ \t]*:/i

/** Mends what a mail client would overlook, on a copy, and says what was odd. */
export function repair(raw: Buffer): { bytes: Buffer; warnings: string[] } {
  const warnings: string[] = []
  const lines = scanLines(raw)
  if (lines.bareLf) warnings.push('Some lines end in a bare LF instead of CRLF. Many mail servers refuse that.')
  if (lines.longest > LONGEST_LINE) {
    warnings.push(
      `A line is ${lines.longest} bytes long, over the limit of ${LONGEST_LINE}. Mail servers may break it.`,
    )
  }

  let bytes = raw
  if (lines.doubledCr) {
    warnings.push('Some lines end in CR CR LF: something converted the line endings twice.')
    bytes = Buffer.from(raw.toString('latin1').replaceAll('\r\r\n', '\r\n'), 'latin1')
  }
  if (bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf') {
    warnings.push('The message starts with a byte order mark.')
    bytes = bytes.subarray(3)
  }

  const bodyStart = unmarkedBodyStart(bytes)
  if (bodyStart !== undefined) {
    warnings.push(
      bodyStart === 0 ? 'The message has no headers.' : 'No blank line separates the headers from the body.',
    )
    bytes = Buffer.concat([bytes.subarray(0, bodyStart), Buffer.from('\r\n'), bytes.subarray(bodyStart)])
  }
  return { bytes, warnings }
}

function scanLines(raw: Buffer) {
  const found = { bareLf: false, doubledCr: false, longest: 0 }
  for (let start = 0; start < raw.length; ) {
    const feed = raw.indexOf(10, start)
    const end = feed < 0 ? raw.length : feed
    const endsInCr = raw[end - 1] === 13
    found.bareLf ||= feed >= 0 && !endsInCr
    found.doubledCr ||= endsInCr && raw[end - 2] === 13
    found.longest = Math.max(found.longest, end - start - (endsInCr ? 1 : 0))
    start = end + 1
  }
  return found
}

/** Where the body starts, when no blank line announces it. A stray line that more headers follow is no start. */
function unmarkedBodyStart(bytes: Buffer): number | undefined {
  let sawHeader = false
  let firstStray: number | undefined
  let start = 0
  while (start < bytes.length) {
    const feed = bytes.indexOf(10, start)
    const end = feed < 0 ? bytes.length : feed + 1
    const line = bytes.toString('latin1', start, Math.min(end, start + 200))
    if (/^\r?\n$/.test(line)) break
    if (KNOWN_HEADER.test(line)) [sawHeader, firstStray] = [true, undefined]
    else if (!HEADER_LINE.test(line) && !/^[ \t]/.test(line)) firstStray ??= start
    start = end
  }
  return sawHeader || start === 0 ? firstStray : 0
}
