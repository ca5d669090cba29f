import { counted, InputError, printable, stringifyJson } from '@sinkbox/core'
import { table } from '@sinkbox/judge'
import { Command } from 'commander'
import { duration, flag, matcherOf, type SandboxFlags, wholeNumber, withBox, withSandboxFlags } from './flags.ts'

interface Flags extends SandboxFlags {
  count?: number
  min?: number
  max?: number
  only?: boolean
  ordered?: boolean
  timeout: number
  quiet: number
  json?: boolean
}

const EXAMPLES = `
Examples:
  sinkbox expect kind:email to:ann@example.test 'mentions:$40.00'
  sinkbox expect kind:email 'subject:"Your refund"'
  sinkbox expect '{"kind":"refund"}' --count 0 --quiet 500ms
  sinkbox expect --only --ordered 'kind:refund amount:$40' 'kind:email mentions:$40'

An upper bound holds for the log so far. "sinkbox close" checks it again at the end.`

export function expectCommand(): Command {
  return withSandboxFlags(new Command('expect'))
    .description('assert that exactly one effect matches, or as many as you say')
    .argument('[matcher...]', 'JSON, or a search such as kind:email to:ann@example.test')
    .addOption(flag('--count <n>', 'exactly this many', wholeNumber).conflicts(['min', 'max']))
    .addOption(flag('--min <n>', 'at least this many', wholeNumber))
    .addOption(flag('--max <n>', 'at most this many', wholeNumber))
    .addOption(
      flag('--only', 'each argument is one effect, and nothing else may have happened').conflicts([
        'count',
        'min',
        'max',
      ]),
    )
    .addOption(flag('--ordered', "with --only: in the arguments' order"))
    .addOption(flag('--timeout <duration>', 'how long to wait for missing effects', duration).default(5000, '5s'))
    .addOption(flag('--quiet <duration>', 'how long the sandbox must be silent first', duration).default(0))
    .addOption(flag('--json', 'print the matching effects as JSON'))
    .addHelpText('after', EXAMPLES)
    .action(expect)
}

async function expect(words: string[], flags: Flags): Promise<void> {
  const { count = 1, min, max, only, ordered } = flags
  // An unset shell variable must not widen the matcher to everything.
  if (words.some((word) => word.trim() === '') || (words.length === 0 && !only)) {
    throw new InputError('Give a matcher, such as kind:email. An empty one would match anything.')
  }
  if (ordered && !only) throw new InputError('--ordered goes with --only.')
  const patience = { timeoutMs: flags.timeout, quietMs: flags.quiet }
  const range = { ...(min !== undefined && { min }), ...(max !== undefined && { max }) }

  const effects = await withBox(flags, (box) =>
    only
      ? box.expectOnly(
          words.map((word) => matcherOf([word])),
          { ...patience, ordered },
        )
      : box.expectCount(matcherOf(words), Object.keys(range).length > 0 ? range : count, patience),
  )
  const summary = `Passed, with ${counted(effects.length, 'matching effect')}.\n${table(effects)}`
  console.log(flags.json ? printable(stringifyJson(effects)) : summary.trimEnd())
}
