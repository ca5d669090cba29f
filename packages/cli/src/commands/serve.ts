import { once } from 'node:events'
import { connect } from '@sinkbox/client'
import { InputError } from '@sinkbox/core'
import { Command } from 'commander'
import colors from 'picocolors'
import type { StartOptions } from '../options.ts'
import { printWarning } from '../start.ts'
import { commaList, fileText, flag, wholeNumber } from './flags.ts'

type Flags = Omit<StartOptions, 'allowHosts'> & { json?: boolean; allowHost?: string[] }

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InputError('A port is a number from 0 to 65535.')
  return Number(text)
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the sinks until interrupted')
    .addOption(flag('--port <port>', 'live view, query API and websocket; 0 picks a free port', port).default(8025))
    .addOption(flag('--smtp-port <port>', 'SMTP', port).default(1025))
    .addOption(flag('--capture-port <port>', 'every HTTP sink', port).default(8026))
    .addOption(flag('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(flag('--sinks <names>', 'run only these, such as mail,webhook', commaList))
    .addOption(flag('--world <file>', 'JSON or YAML that default and every new sandbox start from'))
    .addOption(flag('--allow-host <host>', 'let callbacks reach this host too; may be repeated', commaList))
    .addOption(flag('--smtp-tls <mode>', 'starttls or implicit'))
    .addOption(flag('--tls-cert <file>', 'a PEM certificate for SMTP, instead of a generated one', fileText))
    .addOption(flag('--tls-key <file>', "that certificate's key", fileText))
    .addOption(flag('--max-effects <count>', 'the most effects in one sandbox', wholeNumber))
    .addOption(flag('--max-mail-bytes <size>', 'the largest mail', wholeNumber))
    .addOption(flag('--max-body-bytes <size>', 'the largest HTTP body', wholeNumber))
    .addOption(flag('--json', 'print the addresses as one line of JSON'))
    .action(serve)
}

async function serve({ json, allowHost, ...options }: Flags): Promise<void> {
  const interrupted = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  const { launch } = await import('../launch.ts')
  const { url, captureUrl, ports, stop } = await launch({ ...options, allowHosts: allowHost }, printWarning)
  console.log(json ? JSON.stringify({ url, captureUrl, smtpPort: ports.mail ?? null }) : await greeting(url))
  await interrupted
  await stop()
}

async function greeting(url: string): Promise<string> {
  await using sinkbox = await connect(url)
  const { env } = await sinkbox.attach('default')
  const settings = Object.entries(env).filter(
    ([name]) => !['SMTP_USER', 'SMTP_PASS', 'SMTP_URL', 'SMTP_TLS_CERT'].includes(name),
  )
  return [
    `${colors.bold('Sinkbox')} is up. Its live view is at ${colors.cyan(url)}`,
    '',
    'Point your app at it:',
    ...settings.map(([name, value]) => `  ${name}=${colors.cyan(value)}`),
    '',
    `Watch with ${colors.bold('sinkbox tail')}. The API is described at ${url}/api/docs. Stop with Ctrl+C.`,
  ].join('\n')
}
