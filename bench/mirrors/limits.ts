// What the largest common description costs.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { start } from 'sinkbox'
import { medianMs, timed } from '../figures.ts'
import { fromNpm, GITHUB } from './inputs.ts'

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

export async function limits(folder: string): Promise<void> {
  const out = `${folder}/large.json`
  const args = ['--import', REPORT_PEAK, 'dist/bin.js', 'mirror', fromNpm(GITHUB), '--name', 'github', '--out', out]
  const began = performance.now()
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  const seconds = (performance.now() - began) / 1000
  console.log(
    `GitHub: ${seconds.toFixed(1)} s and ${Math.round(Number(stderr) / 1024)} MB, for a file of ${(statSync(out).size / 1e6).toFixed(1)} MB. ${stdout.split('\n', 1)}`,
  )

  await using sinkbox = await start()
  const make = () => sinkbox.sandbox({ world: { mirrors: { github: out } } })
  console.log(
    `A sandbox with it: ${Math.round(await timed(make))} ms at first, and then ${(await medianMs(50, make)).toFixed(1)} ms.`,
  )
}
