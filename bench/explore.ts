// How long an in-process search of a five-call agent takes, two faults deep.
import { start } from 'sinkbox'
import { careful } from '../examples/fault-search/careful.ts'
import { connectServices } from '../examples/fault-search/services.ts'
import { timed } from './figures.ts'

const files = { world: 'examples/fault-search/world.yaml', policy: 'examples/fault-search/policy.yaml' }

for (const jobs of [32, 1]) {
  await using sinkbox = await start()
  const milliseconds = await timed(async () => {
    const { text } = await sinkbox.explore({ ...files, jobs }, (box) => careful.job(connectServices(box.env), careful))
    console.log(text)
  })
  console.log(`With jobs: ${jobs}, that took ${(milliseconds / 1000).toFixed(1)} s.\n`)
}
