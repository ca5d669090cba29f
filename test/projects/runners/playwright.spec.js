const { expect, test } = require('sinkbox/playwright')
const { withBox, withExpect } = require('./cases.js')

for (const [name, run] of Object.entries({ ...withBox, ...withExpect })) test(name, ({ box }) => run(box, expect))
