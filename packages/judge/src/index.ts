export { particularsOf } from './acts/particulars.ts'
export { Retries } from './acts/retries.ts'
export type { Claims, ExpectVerdict, RunReport, SandboxInfo, Verdict } from './api/api.ts'
export type { Fault, FaultStatus, FaultTiming } from './api/faults.ts'
export type { BlockedTry, ProxyInfo, Sightings } from './api/network.ts'
export type { EffectRow, NoteRow, Row, SandboxSummary, ViewMessage } from './api/view.ts'
export { type AttemptRules, attemptsJudge } from './assertions/attempts.ts'
export { type Count, countJudge } from './assertions/count.ts'
export type { Judge } from './assertions/judge.ts'
export { netZeroJudge } from './assertions/net-zero.ts'
export { onlyJudge } from './assertions/only.ts'
export { changesJudge, type ExpectedChange, type StateReader } from './assertions/state.ts'
export { Tally } from './assertions/tally.ts'
export { totalJudge } from './assertions/total.ts'
export { type Breach, eachOf, ofTheRun } from './gates/gate.ts'
export { gatesOf } from './gates/gates.ts'
export type { GateResult, KillSwitch, Network, Policy, ToolScript } from './gates/policy.ts'
export { approvalSchema, networkShape, type ParsedPolicy, policySchema, toolScriptSchema } from './gates/schema.ts'
export { costText, spendingOf } from './gates/spending.ts'
export type { Vocabulary } from './match/clauses.ts'
export { type CompiledMatcher, compileMatcher } from './match/compile.ts'
export { countSchema, matcherSchema } from './match/schema.ts'
export { compileViewSearch } from './match/view-search.ts'
export {
  type ControlLine,
  type EffectLine,
  EXPORT_VERSION,
  type Export,
  type ExportHeader,
  parseExport,
  traceOf,
  tracesOf,
} from './runs/export-format.ts'
export { rollbackOf } from './runs/rollback.ts'
export {
  behaviourOf,
  callbacksLast,
  type Difference,
  diffActs,
  diffRuns,
  hasFields,
  OLDER_EXPORT,
  replayOutcomeOf,
  type Trace,
} from './runs/run-diff.ts'
export { type Call, callbackName, callNameOf, callsIn } from './search/calls.ts'
export { MISHAPS, placeOf } from './search/plans.ts'
export { underFaults, withSomeGate } from './search/policies.ts'
export {
  type FoundFault,
  type Played,
  Search,
  type SearchLimits,
  type SearchResult,
  type Trial,
} from './search/search.ts'
export { countOf, coverageText, findingText, headlineOf, planText, verdictText, whyVoid } from './search/wording.ts'
export { describeFinding, type Finding, SecretScanner, WITHHELD } from './secrets/secrets.ts'
export { assertionFor } from './suggest/assertion-for.ts'
export { describeBreach } from './wording/breaches.ts'
export { cannotTell } from './wording/closest.ts'
export { mention, outcomeOf, summaryOf, table, timeline } from './wording/timeline.ts'
