import type { Vocabulary } from '@sinkbox/core'
import type { Context } from './context.ts'
import type { Sandbox } from './sandbox.ts'

/** What a matcher may name in this sandbox: what its sinks and world have, and what the program made up by itself. */
export function vocabularyOf({ vocabulary, sinks }: Context, sandbox: Sandbox): Vocabulary {
  return {
    ...vocabulary,
    kinds: [...vocabulary.kinds, ...(sandbox.proxies.length > 0 ? (['egress'] as const) : [])],
    namesOf(kind, clause, wanted) {
      const declared = sandbox.read((transaction) =>
        sinks.map((sink) => sink.names?.(transaction)[kind]?.[clause]).find(Boolean),
      )
      if (declared?.includes(String(wanted))) return declared
      const logged = () =>
        sandbox.effects.flatMap((effect) => (effect.kind === kind ? [String(effect[clause as 'action'])] : []))
      return declared && [...new Set([...declared, ...logged()])]
    },
  }
}
