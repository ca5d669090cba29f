import { once } from 'node:events'
import { start } from 'sinkbox'
import { showRuns } from './runs.ts'

await using sinkbox = await start()
await showRuns(sinkbox, console.log)

// With nobody at a terminal to look at the page, the demo ends here.
if (process.stdout.isTTY || process.argv.includes('--stay')) {
  console.log(`\nThese runs, and a longer one, are in the live view: ${sinkbox.url}\nStop with Ctrl+C.`)
  await once(process, 'SIGINT')
}
