// Finds the programs to compare with, and installs those that are missing into bench/peers, if it can.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

const FOLDER = resolve('bench/peers')
const install = (program: string, ...args: string[]) =>
  spawnSync(program, args, { cwd: FOLDER, stdio: ['ignore', 2, 2], timeout: 300_000 })

function findMailpit(): string | undefined {
  const candidates = [process.env.MAILPIT ?? 'mailpit', `${FOLDER}/conda/bin/mailpit`]
  const find = () => candidates.find((program) => spawnSync(program, ['--help']).status === 0)
  if (!find()) install('micromamba', 'create', '-qy', '-p', `${FOLDER}/conda`, '-c', 'conda-forge', 'mailpit')
  return find()
}

function findPackage(path: string): string | undefined {
  if (!existsSync(`${FOLDER}/node_modules/${path}`)) install('npm', 'install', '--no-package-lock', '--ignore-scripts')
  return [`${FOLDER}/node_modules/${path}`].find(existsSync)
}

/** The path of each, or undefined. */
export const PEERS = {
  Mailpit: findMailpit(),
  MailDev: findPackage('maildev/dist/bin/maildev.js'),
  'stripe-stateful-mock': findPackage('stripe-stateful-mock'),
  Jest: findPackage('jest/bin/jest.js'),
  'Nodemailer 7': findPackage('nodemailer/lib/nodemailer.js'),
}
