import { expect, test } from 'sinkbox/vitest'
import { withBox, withExpect, withSinkbox } from './cases.js'

for (const [name, run] of Object.entries({ ...withBox, ...withExpect })) test(name, ({ box }) => run(box, expect))
for (const [name, run] of Object.entries(withSinkbox)) test.concurrent(name, ({ sinkbox }) => run(sinkbox))
