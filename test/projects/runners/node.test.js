const { test } = require('sinkbox/node-test')
const { withBox } = require('./cases.js')

for (const [name, run] of Object.entries(withBox)) test(name, { timeout: 4000 }, ({ box }) => run(box))
