import { PEER_CATCHERS, sinkbox } from '../catchers.ts'
import { interleaved, report } from '../figures.ts'
import { type Program, run } from '../processes.ts'

const bare: Program & { name: string } = {
  name: 'node:http',
  health: '/',
  command: ({ port }) => [
    ...[process.execPath, '-e'],
    `require('node:http').createServer((_, response) => response.end()).listen(${port}, '127.0.0.1')`,
  ],
}

export async function start(): Promise<void> {
  const memory: Record<string, number[]> = {}
  const samples = await interleaved([sinkbox(), bare, ...PEER_CATCHERS], 15, async (program) => {
    await using server = await run(program)
    memory[program.name] = [...(memory[program.name] ?? []), server.residentMb()]
    return server.startMs
  })
  report('From spawning the process to its first answer', 'ms', samples, [
    ['Sinkbox', 'node:http'],
    ['MailDev', 'Sinkbox'],
    ['Sinkbox', 'Mailpit'],
  ])
  report('Resident memory when ready', 'MB', memory, [['Sinkbox', 'Mailpit']])
}
