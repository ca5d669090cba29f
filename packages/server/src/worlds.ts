import { type Sink, strict, type Transaction } from '@sinkbox/core'

/** A world may hold only what a running sink loads, so that nothing in it is silently ignored. */
export function worldSchema(sinks: readonly Sink[]) {
  return strict(Object.assign({}, ...sinks.map((sink) => sink.world?.shape)))
}

export function loadWorld(sinks: readonly Sink[], transaction: Transaction, world: unknown): void {
  for (const sink of sinks) sink.world?.load(transaction, world as never)
}

export function providerState(sinks: readonly Sink[], transaction: Transaction): Record<string, unknown> {
  return Object.assign({}, ...sinks.map((sink) => sink.state?.(transaction)))
}
