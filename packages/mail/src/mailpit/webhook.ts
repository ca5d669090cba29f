import { InputError, quote } from '@sinkbox/core'
import type { ServerAccess } from '@sinkbox/sink-kit'
import { followMailbox } from './changes.ts'
import { summaryOf } from './shapes.ts'

/** Posts the summary of each mail that `default` gets, one at a time and once. */
export async function postNewMail(server: ServerAccess, address: string): Promise<void> {
  const reason = URL.canParse(address) ? server.blocks(new URL(address)) : `${quote(address)} is not a URL`
  if (reason) throw new InputError(`MP_WEBHOOK_URL can't be called: ${reason}.`)
  const warn = ({ message }: Error) => server.warn(`MP_WEBHOOK_URL did not hear of a mail: ${message}.`)
  async function post(summary: object): Promise<void> {
    const status = await server.post(new URL(address), summary)
    if (status >= 300) throw new Error(`it answered ${status}`)
  }
  const end = await followMailbox(
    server.default,
    async ({ added }) => {
      for (const mail of added)
        if (!server.stopping.aborted) await summaryOf(server.default, mail).then(post).catch(warn)
    },
    warn,
  )
  server.stopping.addEventListener('abort', end)
}
