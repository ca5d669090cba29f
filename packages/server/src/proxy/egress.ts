import type { Attempt } from '@sinkbox/sink-kit'

/** A connection that was stopped. It is only ever submitted with a refusal. */
export function egressAttempt(host: string, port: number, url?: string): Attempt<undefined> {
  return {
    apply: (transaction) =>
      void transaction.record(
        { kind: 'egress', provider: 'network', action: 'connect', host, port, url, headers: {} },
        { raw: new Uint8Array() },
      ),
    refuse: () => undefined,
  }
}
