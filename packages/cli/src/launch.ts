import { withData } from '@sinkbox/client/internal'
import { InputError, named, parseInput, strict, unknownName } from '@sinkbox/core'
import { generateCertificate, type SmtpOptions } from '@sinkbox/mail'
import { DEFAULT_LIMITS, type RunningServer, startServer } from '@sinkbox/server'
import * as z from 'zod'
import type { StartOptions } from './options.ts'
import { allSinks } from './sinks.ts'

const port = z.int().min(0).max(65_535).default(0)
const size = z.int().min(1)

const optionsSchema = strict({
  host: z.string().min(1).default('127.0.0.1'),
  port,
  smtpPort: port,
  capturePort: port,
  sinks: z.array(z.string()).min(1).optional(),
  world: z.union([z.string(), z.looseObject({})], 'Expected a world, or the path of one.').optional(),
  smtpTls: named('TLS mode', ['starttls', 'implicit']).optional(),
  tlsCert: z.string().optional(),
  tlsKey: z.string().optional(),
  allowHosts: z.array(z.string()).default([]),
  maxEffects: size.default(DEFAULT_LIMITS.maxEffects),
  maxMailBytes: size.default(50 * 1024 * 1024),
  maxBodyBytes: size.default(DEFAULT_LIMITS.maxBodyBytes),
})

/** Starts a server from options, for `start()` and `sinkbox serve` alike. */
export async function launch(
  given: Omit<StartOptions, 'onWarning'>,
  warn: (message: string) => void,
): Promise<RunningServer> {
  const options = parseInput(optionsSchema, given)
  const { host, port, capturePort, allowHosts, maxEffects, maxBodyBytes } = options
  const available = allSinks({ port: options.smtpPort, maxBytes: options.maxMailBytes, tls: await tlsOf(options) })
  const names = available.map(({ name }) => name)
  const stray = options.sinks?.find((name) => !names.includes(name))
  if (stray !== undefined) throw new InputError(unknownName('sink', stray, names))

  const sinks = available.filter(({ name }) => options.sinks?.includes(name) ?? true)
  return withData(options.world, (world) =>
    startServer({
      sinks,
      host,
      port,
      capturePort,
      page: new URL('./ui/', import.meta.url),
      world,
      allowHosts,
      limits: { maxEffects, maxBodyBytes },
      warn,
    }),
  )
}

async function tlsOf({
  smtpTls,
  tlsCert: cert,
  tlsKey: key,
  host,
}: z.output<typeof optionsSchema>): Promise<SmtpOptions['tls']> {
  if (!cert !== !key) throw new InputError('A TLS certificate and its key go together. Give both, or neither.')
  if (cert && key) return { mode: smtpTls ?? 'starttls', cert, key }
  return smtpTls && { mode: smtpTls, ...(await generateCertificate(host)) }
}
