// The same jobs, in each mail catcher's own API. Every answer is checked.
import assert from 'node:assert/strict'
import type { EmailEffect, SandboxEnv } from 'sinkbox'
import { inLanes, SmtpClient, sendHttp, sendSmtp } from './clients.ts'
import { PEERS } from './peers.ts'
import { type Program, type Running, sinkboxProgram } from './processes.ts'
import { addressOf, messageOf, phraseOf } from './sample-mail.ts'

export interface Inbox {
  user?: string
  /** The recipients of the mails that a search finds. */
  search(query: { to: string } | { contains: string }): Promise<string[]>
}

export interface Catcher extends Program {
  name: string
  openInbox(server: Running): Promise<Inbox>
  /** A whole test of mail number `n`. */
  cycle(server: Running, n: number): Promise<void>
}

export async function newSandbox({ url }: Running, body = {}) {
  const { id, env } = await sendHttp<{ id: string; env: SandboxEnv }>('POST', `${url}/api/sandboxes`, body)
  return { env, id, url: `${url}/api/sandboxes/${id}` }
}

export async function judge(url: string, body = {}): Promise<void> {
  const { pass, message } = await sendHttp<{ pass: boolean; message: string }>('POST', url, body)
  assert.equal(pass, true, message)
}

export function sinkbox(data = false): Catcher {
  return {
    ...sinkboxProgram({ data }),
    name: data ? 'Sinkbox --data' : 'Sinkbox',
    async openInbox(server) {
      const { url, env } = await newSandbox(server)
      async function search(query: object) {
        const match = { kind: 'email', ...query }
        return (await sendHttp<{ effects: EmailEffect[] }>('POST', `${url}/query`, { match })).effects.flatMap(
          ({ to }) => to,
        )
      }
      return { user: env.SMTP_USER, search }
    },
    async cycle(server, n) {
      const { url, env } = await newSandbox(server)
      await sendSmtp(env, [addressOf(n)], messageOf(n))
      await judge(`${url}/expect`, { match: { kind: 'email', to: addressOf(n), mentions: '$40.00' } })
      await judge(`${url}/close`)
    },
  }
}

/** A catcher with one shared inbox, where a test sends, searches, gets and deletes. */
function shared(api: {
  search(url: string, query: Parameters<Inbox['search']>[0]): Promise<{ id: string; to: string }[]>
  textOf(url: string, id: string): Promise<string>
  remove(url: string, id: string): Promise<unknown>
}): Pick<Catcher, 'openInbox' | 'cycle'> {
  return {
    openInbox: async ({ url }) => ({ search: async (query) => (await api.search(url, query)).map(({ to }) => to) }),
    async cycle({ url, smtpPort }, n) {
      await sendSmtp({ SMTP_PORT: String(smtpPort) }, [addressOf(n)], messageOf(n))
      const [{ id = '' } = {}, ...more] = await api.search(url, { to: addressOf(n) })
      assert.ok(id && more.length === 0 && (await api.textOf(url, id)).includes('$40.00'))
      await api.remove(url, id)
    },
  }
}

const mailpit: Catcher = {
  name: 'Mailpit',
  health: '/readyz',
  command: ({ port, smtpPort }) => [
    ...[PEERS.Mailpit ?? '', '--smtp-disable-rdns', '--max=0', '--disable-version-check', '--quiet'],
    ...[`--listen=127.0.0.1:${port}`, `--smtp=127.0.0.1:${smtpPort}`],
  ],
  ...shared({
    async search(url, query) {
      const words = encodeURIComponent('to' in query ? `to:${query.to}` : `"${query.contains}"`)
      type Found = { messages: { ID: string; To: { Address: string }[] }[] }
      const { messages } = await sendHttp<Found>('GET', `${url}/api/v1/search?query=${words}`)
      return messages.map(({ ID, To }) => ({ id: ID, to: To.map(({ Address }) => Address).join() }))
    },
    textOf: async (url, id) => (await sendHttp<{ Text: string }>('GET', `${url}/api/v1/message/${id}`)).Text,
    remove: (url, id) => sendHttp('DELETE', `${url}/api/v1/messages`, { IDs: [id] }),
  }),
}

const maildev: Catcher = {
  name: 'MailDev',
  health: '/api/healthz',
  command: ({ port, smtpPort }) => [
    ...[process.execPath, PEERS.MailDev ?? '', '--silent', '--ip=127.0.0.1', '--web-ip=127.0.0.1'],
    ...[`--web=${port}`, `--smtp=${smtpPort}`],
  ],
  ...shared({
    async search(url, query) {
      const words = encodeURIComponent('to' in query ? query.to : query.contains)
      type Found = { items: { id: string; to: { address: string }[] }[] }
      const { items } = await sendHttp<Found>('GET', `${url}/api/email/summary?search=${words}`)
      return items.map(({ id, to }) => ({ id, to: to.map(({ address }) => address).join() }))
    },
    textOf: async (url, id) => (await sendHttp<{ text: string }>('GET', `${url}/api/email/${id}`)).text,
    remove: (url, id) => sendHttp('DELETE', `${url}/api/email/${id}`),
  }),
}

export const PEER_CATCHERS = [mailpit, maildev].filter(({ name }) => PEERS[name as 'Mailpit'])

/** Sends mails `first` onwards on 8 connections. The server has accepted each. */
export async function send({ smtpPort }: Running, inbox: Inbox, first: number, count: number): Promise<void> {
  const clients = await Promise.all(Array.from({ length: 8 }, () => SmtpClient.open(smtpPort, inbox.user)))
  await inLanes(8, count, async (n, lane) => clients[lane]?.send([addressOf(first + n)], messageOf(first + n)))
  for (const client of clients) client.close()
}

/** Searches every body for the phrase of mail `n`. */
export async function findByPhrase(inbox: Inbox, n: number): Promise<void> {
  assert.deepEqual(await inbox.search({ contains: phraseOf(n) }), [addressOf(n)])
}
