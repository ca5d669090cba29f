import { expect, test } from 'sinkbox/vitest'
import { withBox, withExpect } from './cases.js'

for (const [name, run] of Object.entries({ ...withBox, ...withExpect })) test(name, ({ box }) => run(box, expect))
