import type { Kind, Provider } from '@sinkbox/kinds'
import type { ActsLater } from './powers/acts-later.ts'
import type { CallsBack } from './powers/calls-back.ts'
import type { DeclaresNames } from './powers/declares-names.ts'
import type { HasOwnApi } from './powers/has-own-api.ts'
import type { KeepsState } from './powers/keeps-state.ts'
import type { ListensOnPort } from './powers/listens-on-port.ts'
import type { RunsChecks } from './powers/runs-checks.ts'
import type { ServesHttp } from './powers/serves-http.ts'
import type { TakesCommands } from './powers/takes-commands.ts'

/** Where the program under test reaches the sinks. */
export interface Addresses {
  host: string
  captureUrl: string
  /** The sink's own port, if it listens on one. */
  port: number
}

/** All that every sink must have. What else it can do, it says with the interfaces in `powers`. */
export interface Sink {
  /** As `--sinks` has it. */
  name: string
  /** The kinds of effect that it logs. */
  kinds: readonly Kind[]
  providers: readonly Provider[]
  /** The variables that lead a program to one sandbox. `key` must be in each credential or address. */
  env(key: string, addresses: Addresses): Record<string, string>
}

/** A sink as the server sees it. */
export type AnySink = Sink &
  Partial<
    ServesHttp &
      ListensOnPort &
      KeepsState &
      CallsBack &
      ActsLater &
      TakesCommands &
      DeclaresNames &
      RunsChecks &
      HasOwnApi
  >
