// Records a new session with a real Gitea on loopback, and checks mirrors that were made from another session.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePorts } from '../processes.ts'
import { giteaFolder, sinkbox } from './inputs.ts'

const EARLIER = 'test/cases/gitea-session.har'

/** Leaves the session in `new.har`, and Gitea's description in `swagger.json`. */
async function record(folder: string, session: string): Promise<void> {
  const [port] = await freePorts(1)
  const url = `http://127.0.0.1:${port}`
  const settings = {
    server: `HTTP_ADDR=127.0.0.1\nHTTP_PORT=${port}\nROOT_URL=https://git.example.test/\nDISABLE_SSH=true\nOFFLINE_MODE=true`,
    database: `DB_TYPE=sqlite3\nPATH=${folder}/gitea.db`,
    security: 'INSTALL_LOCK=true',
    'cron.update_checker': 'ENABLED=false',
    log: 'LEVEL=Error',
  }
  const sections = Object.entries(settings).map(([name, text]) => `[${name}]\n${text}`)
  writeFileSync(`${folder}/app.ini`, ['I_AM_BEING_UNSAFE_RUNNING_AS_ROOT=true', ...sections].join('\n'))
  const env = {
    ...process.env,
    PATH: giteaFolder() + delimiter + process.env.PATH,
    HOME: folder,
    GITEA_WORK_DIR: folder,
  }
  const run = (...args: string[]) =>
    execFileSync('gitea', ['-c', `${folder}/app.ini`, ...args], { env, encoding: 'utf8' })
  run('migrate')
  run(
    'admin',
    'user',
    'create',
    '--username',
    'tomas',
    '--password',
    'made-up-1182',
    '--email',
    'tomas@example.test',
    '--must-change-password=false',
  )
  const token =
    run('admin', 'user', 'generate-access-token', '--username', 'tomas', '--scopes', 'all', '--raw')
      .trim()
      .split('\n')
      .at(-1) ?? ''

  const server = spawn('gitea', ['-c', `${folder}/app.ini`, 'web'], { env, stdio: 'ignore' })
  try {
    for (let tries = 0; tries < 100 && !(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok; tries++)
      await sleep(200)
    writeFileSync(`${folder}/swagger.json`, await (await fetch(`${url}/swagger.v1.json`)).text())
    sinkbox(
      'record',
      '--allow-host',
      `git.example.test=${url}`,
      '--out',
      `${folder}/new.har`,
      '--',
      process.execPath,
      `bench/mirrors/sessions/${session}.mjs`,
      token,
    )
  } finally {
    server.kill()
    await once(server, 'exit')
  }

  console.log(`\nThe session "${session}", with ${run('--version').split(' built')[0]}`)
}

export async function gitea(parent: string): Promise<void> {
  for (const session of ['triage', 'release']) {
    const folder = mkdtempSync(`${parent}/gitea-`)
    await record(folder, session)
    const sources = {
      'the recording and the description': [EARLIER, `${folder}/swagger.json`],
      'the recording alone': [EARLIER],
    }
    for (const [name, paths] of Object.entries(sources)) {
      sinkbox('mirror', ...paths, '--name', 'git', '--out', `${folder}/git.json`, '--force')
      console.log(`\nFrom ${name}:\n${sinkbox('mirror', '--check', `${folder}/new.har`, `${folder}/git.json`)}`)
    }
  }
}
