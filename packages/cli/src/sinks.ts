import type { AnySink } from '@sinkbox/sink-kit'
import type { MailpitOptions, SmtpOptions } from '../../mail/src/index.ts'

/** The one list of sinks. A new one is one more line. Each exports `createSink`, which may give several. */
const SINKS = [
  () => import('../../mail/src/index.ts'),
  () => import('../../webhook/src/index.ts'),
  () => import('../../sms/src/index.ts'),
  () => import('../../payments/src/index.ts'),
  () => import('../../records/src/index.ts'),
  () => import('../../mcp/src/index.ts'),
  () => import('../../models/src/index.ts'),
]

export interface SinkSettings {
  smtp: SmtpOptions
  mailpit?: MailpitOptions
}

export async function allSinks(settings: SinkSettings): Promise<AnySink[]> {
  const made = await Promise.all(SINKS.map(async (load) => (await load()).createSink(settings)))
  return made.flat()
}
