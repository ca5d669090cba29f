import type { AnySink } from '@sinkbox/sink-kit'

export function sinkOf({ sinks }: { sinks: readonly AnySink[] }, provider: string): AnySink | undefined {
  return sinks.find(({ providers }) => providers.some(({ name }) => name === provider))
}
