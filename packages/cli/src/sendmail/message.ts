import addressParser from 'nodemailer/lib/addressparser'

/** The sender and recipients that a message's headers name, and the message without its Bcc. */
export function readMessage(bytes: Buffer): { raw: Buffer; from: string; named: string[] } {
  const text = bytes.toString('latin1')
  const end = text.search(/(?<=^|\n)\r?\n|$/)
  const headers = text.slice(0, end).split(/(?<=\n)(?![ \t])/)
  const addressesOf = (names: RegExp) =>
    headers
      .filter((header) => names.test(header))
      .map((header) => Buffer.from(header.replace(/^[^:]*:|\r?\n/g, ''), 'latin1').toString())
      .flatMap((value) => addressParser(value, { flatten: true }))
      // Cron writes to a bare user name.
      .flatMap(({ address, name }) => address || name || [])
  return {
    raw: Buffer.from(headers.filter((header) => !/^bcc\s*:/i.test(header)).join('') + text.slice(end), 'latin1'),
    from: addressesOf(/^from\s*:/i)[0] ?? '',
    named: addressesOf(/^(?:to|cc|bcc)\s*:/i),
  }
}
