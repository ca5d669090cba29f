import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import nodemailer from 'nodemailer'
import { connect, email } from 'sinkbox'
import { findByPhrase, PEER_CATCHERS, send, sinkbox } from '../catchers.ts'
import { interleaved, medianMs, report, type Samples, timed } from '../figures.ts'
import { PEERS } from '../peers.ts'
import { run, withRunning } from '../processes.ts'
import { addressOf, letterOf, phraseOf } from '../sample-mail.ts'

const EVERY_CATCHER = [sinkbox(), sinkbox(true), ...PEER_CATCHERS]

export async function cycle(): Promise<void> {
  const empty = [sinkbox(), ...PEER_CATCHERS]
  const full = empty.map((catcher) => ({ ...catcher, name: `${catcher.name}, 10,000 stored` }))
  await withRunning([...empty, ...full], async (servers) => {
    for (const server of servers.slice(empty.length)) {
      const inboxes = server.name.startsWith('Sinkbox') ? 1000 : 1
      const each = 10_000 / inboxes
      for (let box = 0; box < inboxes; box++) {
        const inbox = await server.openInbox(server)
        await send(server, inbox, box * each, each)
        await findByPhrase(inbox, box * each)
      }
    }
    let n = 10_000
    // MailDev waits 100 ms before each greeting, so it gets fewer calls.
    const samples = await interleaved(servers, 9, (server) =>
      medianMs(server.name.startsWith('MailDev') ? 10 : 200, () => server.cycle(server, n++)),
    )
    report("A test's whole cycle", 'ms', samples, [
      ['Mailpit', 'Sinkbox'],
      ['Mailpit, 10,000 stored', 'Sinkbox, 10,000 stored'],
      ['Sinkbox, 10,000 stored', 'Sinkbox'],
    ])
  })
}

const AGAINST_MAILPIT: [string, string][] = [
  ['Sinkbox', 'Mailpit'],
  ['Sinkbox --data', 'Mailpit'],
]

export async function ingest(): Promise<void> {
  const searched: Samples = Object.fromEntries(EVERY_CATCHER.map(({ name }) => [name, []]))
  const accepted = await interleaved(EVERY_CATCHER, 5, async (catcher) => {
    const count = catcher.name === 'MailDev' ? 500 : 5000
    await using server = await run(catcher)
    const inbox = await catcher.openInbox(server)
    const sendMs = await timed(() => send(server, inbox, 0, count))
    const searchMs = await timed(() => findByPhrase(inbox, count - 1))
    searched[catcher.name]?.push((count * 1000) / (sendMs + searchMs))
    return (count * 1000) / sendMs
  })
  for (const rates of Object.values(searched)) rates.shift()
  report('Mail accepted by a new process, on 8 connections', 'mails/s', accepted, AGAINST_MAILPIT)
  report('The same, until every body has been searched', 'mails/s', searched, AGAINST_MAILPIT)
}

export async function search(): Promise<void> {
  const STORED = 20_000
  await withRunning(EVERY_CATCHER, async (servers) => {
    const filled = []
    const memory: Record<'accepted' | 'searched', Samples> = { accepted: {}, searched: {} }
    const firstSearch: Samples = {}
    for (const server of servers) {
      const { name } = server
      const inbox = await server.openInbox(server)
      await send(server, inbox, 0, STORED)
      memory.accepted[name] = [server.residentMb()]
      firstSearch[name] = [await timed(() => findByPhrase(inbox, STORED - 1))]
      memory.searched[name] = [server.residentMb()]
      filled.push({ name, inbox })
    }
    report('Resident memory once 20,000 mails are accepted', 'MB', memory.accepted, AGAINST_MAILPIT)
    report('A search of every body straight after that', 'ms', firstSearch, AGAINST_MAILPIT)
    report('Resident memory after that search', 'MB', memory.searched, AGAINST_MAILPIT)

    let n = 0
    const ways = { recipient: () => ({ to: addressOf(n) }), phrase: () => ({ contains: phraseOf(n) }) }
    for (const [way, query] of Object.entries(ways)) {
      const samples = await interleaved(filled, 7, ({ inbox }) =>
        medianMs(10, async () => {
          n = (n + 7919) % STORED
          assert.deepEqual(await inbox.search(query()), [addressOf(n)])
        }),
      )
      report(`Later searches, by ${way}`, 'ms', samples, [['Mailpit', 'Sinkbox']])
    }
  })
}

export async function nagle(): Promise<void> {
  await using server = await run(sinkbox())
  await using client = await connect(server.url)
  const box = await client.sandbox()
  const { host, port, auth } = box.smtp.options
  const old: typeof nodemailer = PEERS['Nodemailer 7'] && createRequire(import.meta.url)(PEERS['Nodemailer 7'])
  const mailers = Object.entries({ ...(old && { 'Nodemailer 7': old }), 'Nodemailer 10': nodemailer }).flatMap(
    ([name, library]) => [
      { name: `${name}, stock`, mailer: library.createTransport({ host, port, auth }) },
      { name: `${name}, box.smtp.options`, mailer: library.createTransport(box.smtp.options) },
    ],
  )
  let sent = 0
  const samples = await interleaved(mailers, 5, ({ mailer }) => medianMs(30, () => mailer.sendMail(letterOf(sent++))))
  await box.expectCount(email({ mentions: '$40.00' }), sent)
  report('One mail through Nodemailer', 'ms', samples, [['Nodemailer 7, stock', 'Nodemailer 7, box.smtp.options']])
}
