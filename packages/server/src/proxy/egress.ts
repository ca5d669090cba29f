import type { BlockedTry } from '@sinkbox/judge'
import type { Attempt, Intake } from '@sinkbox/sink-kit'

/** A try that was stopped. It is only ever submitted with a refusal. */
export function egressAttempt({
  action,
  host,
  port,
  url,
}: {
  action: string
  host: string
  port: number
  url?: string
}): Attempt<undefined> {
  return {
    apply: (transaction) =>
      void transaction.record(
        { kind: 'egress', provider: 'network', action, host, port, url, headers: {} },
        { raw: new Uint8Array() },
      ),
    refuse: () => undefined,
  }
}

/** Logs the try, and resolves to what its sender is told. */
export async function block(intake: Intake, tried: BlockedTry & { url?: string }): Promise<string> {
  const message = `Blocked: ${tried.reason}.`
  await intake.open().submit(egressAttempt(tried), { cause: 'blocked', message })
  return message
}
