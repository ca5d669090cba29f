// Follows examples/support-agent/README.md, and checks that it comes out as that says.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'

const cwd = 'examples/support-agent'

function run(policy: string) {
  const args = ['../../dist/bin.js', 'run', '--policy', policy, '--timeout', '1m', '--', 'python3', 'agent.py']
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
  console.log(stdout + stderr)
  return { status, stdout }
}

const model = spawn('python3', ['scripted_model.py'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
try {
  await Promise.race([once(model.stdout, 'data'), once(model, 'exit')])
  assert.equal(model.exitCode, null, 'The scripted model did not start.')
  assert.equal(run('policy.yaml').status, 0)
  const { status, stdout } = run('injection.yaml')
  assert.equal(status, 1)
  assert.match(stdout, /tool delete_article .* is forbidden/)
  assert.ok(existsSync(`${cwd}/articles/refunds.md`))
} finally {
  model.kill()
}
