const { expect, test } = require('sinkbox/jest')
const { withBox, withExpect, withSinkbox } = require('./cases.js')

for (const [name, run] of Object.entries({ ...withBox, ...withExpect })) test(name, ({ box }) => run(box, expect))
for (const [name, run] of Object.entries(withSinkbox)) test.concurrent(name, ({ sinkbox }) => run(sinkbox))
