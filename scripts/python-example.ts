// Runs examples/python against a server of its own.
import { execFileSync } from 'node:child_process'
import { start } from 'sinkbox'

await using sinkbox = await start()
execFileSync('python3', ['-B', '-m', 'unittest', '-v', 'test_receipt'], {
  cwd: 'examples/python',
  env: { ...process.env, SINKBOX_URL: sinkbox.url },
  stdio: 'inherit',
})
