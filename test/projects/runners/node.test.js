const { test } = require('sinkbox/node-test')
const { withBox, withSinkbox } = require('./cases.js')

for (const [name, run] of Object.entries(withBox)) test(name, { timeout: 4000 }, ({ box }) => run(box))
for (const [name, run] of Object.entries(withSinkbox)) test(name, ({ sinkbox }) => run(sinkbox))
