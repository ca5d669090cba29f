import { shellQuote } from '@sinkbox/core'
import type { FirstSteps } from '@sinkbox/server'

interface Setup {
  /** The control port, as the reader reached it. */
  origin: string
  needsToken: boolean
  smtpTls: boolean
}

/** From no sandbox to a passed assertion, with curl alone. */
export function firstMail({ origin, needsToken, smtpTls }: Setup): FirstSteps {
  const curl = needsToken ? 'curl -sS -H "Authorization: Bearer $SINKBOX_TOKEN"' : 'curl -sS'
  // The certificate is made at each start unless one is given, so curl has no reason to trust it.
  const tls = smtpTls ? ' --ssl-reqd --insecure' : ''
  const tokenNote = needsToken ? "Set SINKBOX_TOKEN to this server's token. " : ''
  return {
    title: 'Send a first mail',
    steps: [
      {
        text: `${tokenNote}Make a sandbox, and keep its id and its SMTP address.`,
        command: [
          `API=${shellQuote(`${origin}/api`)}`,
          `BOX=$(${curl} "$API/sandboxes" -d '{"name": "first mail"}')`,
          `ID=$(printf %s "$BOX" | grep -o '"id":"[^"]*' | cut -d '"' -f 4)`,
          `SMTP_URL=$(printf %s "$BOX" | grep -o '"SMTP_URL":"[^"]*' | cut -d '"' -f 4)`,
        ].join('\n'),
      },
      {
        text: 'Send a mail over SMTP. The user name in the address leads it to your sandbox.',
        command: [
          String.raw`printf 'From: shop@example.test\r\nTo: ann@example.test\r\nSubject: Hello\r\n\r\nIt works.\r\n' |`,
          `  curl -sS${tls} "$SMTP_URL" --mail-from shop@example.test --mail-rcpt ann@example.test -T -`,
        ].join('\n'),
      },
      {
        text: 'Assert that exactly one such mail came. The answer is 200 either way: read "pass".',
        command: [
          `${curl} "$API/sandboxes/$ID/expect" \\`,
          `  -d '{"match": {"kind": "email", "to": "ann@example.test", "subject": "Hello"}}'`,
        ].join('\n'),
      },
      {
        text: 'Close the sandbox. This checks the assertion again, so a second mail that came late fails here.',
        command: `${curl} -X POST "$API/sandboxes/$ID/close"`,
      },
    ],
  }
}
