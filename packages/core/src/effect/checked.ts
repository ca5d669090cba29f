/** Holds what the checks of an effect have found, by name. A copy of the effect keeps it, and JSON leaves it out. */
export const CHECKED = Symbol('checked')

/** `failure` says why there is no result. */
export type CheckOutcome<Result = unknown> =
  { result: Result; failure?: undefined } | { result?: undefined; failure: string }

export function outcomeOfCheck<Result>(effect: object, name: string): CheckOutcome<Result> | undefined {
  return (effect as { [CHECKED]?: Record<string, CheckOutcome<Result>> })[CHECKED]?.[name]
}
