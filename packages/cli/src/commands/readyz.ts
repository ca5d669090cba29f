import { InputError } from '@sinkbox/core'
import { Command } from 'commander'
import { bindAddress } from './mailpit-variables.ts'

export function readyzCommand(): Command {
  return new Command('readyz')
    .description('succeed if `sinkbox serve` is up on this machine, as its variables set it: for a health check')
    .action(async () => {
      const { SINKBOX_PORT, MP_UI_BIND_ADDR } = process.env
      const url = `http://127.0.0.1:${SINKBOX_PORT || bindAddress(MP_UI_BIND_ADDR || ':8025').port}/api/health`
      const answer = await fetch(url).catch(() => undefined)
      if (!answer?.ok) throw new InputError(`No Sinkbox answers at ${url}.`)
    })
}
