import { buffer } from 'node:stream/consumers'
import { InputError } from '@sinkbox/core'
import { Command, Option } from 'commander'
import { bindAddress } from './mailpit-variables.ts'

interface Flags {
  t?: boolean
  f?: string
  r?: string
  b: string
  smtpAddr?: string
}

/** PHP and cron pass these, and they change nothing here. */
const IGNORED = [
  '-i',
  '-v',
  '-o <option>',
  '-F <name>',
  '-B <type>',
  '-N <dsn>',
  '-R <return>',
  '-V <id>',
  '-O <option>',
]

export function sendmailCommand(): Command {
  const command = new Command('sendmail')
    .description('hand the mail on stdin to Sinkbox, as /usr/sbin/sendmail would send it')
    .argument('[recipients...]')
    .option('-t', 'add the recipients that To, Cc and Bcc name')
    .option('-f <address>', "the envelope's sender")
    .option('-r <address>', 'the same as -f')
    .addOption(new Option('-b <mode>', '-bs speaks SMTP on stdin and stdout').choices(['m', 's']).default('m'))
    .addOption(
      new Option('-S, --smtp-addr <host:port>', 'SMTP_HOST and SMTP_PORT unless given, or else 127.0.0.1:1025').env(
        'MP_SENDMAIL_SMTP_ADDR',
      ),
    )
    .action(sendmail)
  for (const flags of IGNORED) command.addOption(new Option(flags).hideHelp())
  return command
}

async function sendmail(recipients: string[], { t, f, r, b: mode, smtpAddr }: Flags): Promise<void> {
  const { SMTP_HOST, SMTP_PORT, SMTP_USER: user, SMTP_TLS } = process.env
  const address = bindAddress(smtpAddr || `${SMTP_HOST || '127.0.0.1'}:${SMTP_PORT || 1025}`)
  const server = { ...address, user, isImplicitTls: SMTP_TLS === 'implicit' }
  const { converse, deliver } = await import('../sendmail/connection.ts')
  if (mode === 's') return converse(server)
  const { readMessage } = await import('../sendmail/message.ts')
  const { raw, from, named } = readMessage(await buffer(process.stdin))
  const to = [...new Set([...recipients, ...(t ? named : [])])]
  if (to.length === 0)
    throw new InputError('The mail has no recipient. Name one, or pass -t to take them from its headers.')
  await deliver(server, { from: f ?? r ?? from, to }, raw)
}
