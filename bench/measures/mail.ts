import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import nodemailer from 'nodemailer'
import { connect, email } from 'sinkbox'
import { fill, PEER_CATCHERS, sinkbox } from '../catchers.ts'
import { interleaved, medianMs, report, timed } from '../figures.ts'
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
      for (let box = 0; box < inboxes; box++) await fill(server, await server.openInbox(server), box * each, each)
    }
    let n = 10_000
    // MailDev waits 100 ms before each greeting, so it gets fewer calls.
    const samples = await interleaved(servers, 9, (server) =>
      medianMs(server.name.startsWith('MailDev') ? 10 : 200, () => server.cycle(server, n++)),
    )
    report("A test's whole cycle", 'ms', samples, [
      ['Mailpit', 'Sinkbox', { least: 2 }],
      ['Mailpit, 10,000 stored', 'Sinkbox, 10,000 stored', { least: 10 }],
      ['Sinkbox, 10,000 stored', 'Sinkbox', { most: 1.2 }],
    ])
  })
}

export async function ingest(): Promise<void> {
  const samples = await interleaved(EVERY_CATCHER, 5, async (catcher) => {
    const count = catcher.name === 'MailDev' ? 500 : 5000
    await using server = await run(catcher)
    const inbox = await catcher.openInbox(server)
    return (count * 1000) / (await timed(() => fill(server, inbox, 0, count)))
  })
  report('SMTP ingest into a new process, on 8 connections', 'mails/s', samples, [
    ['Sinkbox', 'Mailpit', { least: 2.5 }],
    ['Sinkbox --data', 'Mailpit', { least: 1.5 }],
  ])
}

export async function search(): Promise<void> {
  const STORED = 20_000
  await withRunning(EVERY_CATCHER, async (servers) => {
    const filled = []
    for (const server of servers) {
      const inbox = await server.openInbox(server)
      await fill(server, inbox, 0, STORED)
      filled.push({ name: server.name, inbox, memory: server.residentMb() })
    }
    let n = 0
    const ways = [
      ['recipient', 50, () => ({ to: addressOf(n) })],
      ['phrase', 10, () => ({ contains: phraseOf(n) })],
    ] as const
    for (const [way, least, query] of ways) {
      const samples = await interleaved(filled, 7, ({ inbox }) =>
        medianMs(10, async () => {
          n = (n + 7919) % STORED
          assert.deepEqual(await inbox.search(query()), [addressOf(n)])
        }),
      )
      report(`Search in 20,000 mails, by ${way}`, 'ms', samples, [['Mailpit', 'Sinkbox', { least }]])
    }
    const memory = Object.fromEntries(filled.map(({ name, memory }) => [name, [memory]]))
    report('Resident memory with 20,000 mails, after a search', 'MB', memory, [
      ['Sinkbox', 'MailDev', { most: 1 }],
      ['Sinkbox --data', 'MailDev', { most: 0.5 }],
      ['Sinkbox', 'Mailpit'],
    ])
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
