// All that `sinkbox/client` exports. Users may rely on every name here.
export type {
  Anchor,
  Attachment,
  AttemptRules,
  CallbackEffect,
  Condition,
  Count,
  Difference,
  Duration,
  Effect,
  EmailEffect,
  ExpectedChange,
  Fault,
  FaultTiming,
  GateResult,
  Json,
  Kind,
  Matched,
  Matcher,
  MatcherOf,
  Money,
  MoneyInput,
  Outcome,
  PaymentEffect,
  PaymentRow,
  Policy,
  ProviderState,
  RecordEffect,
  RefundEffect,
  RefundRow,
  SandboxEnv,
  Signature,
  SmsEffect,
  WebhookAnswer,
  WebhookEffect,
  World,
} from '@sinkbox/core'
export { ExactNumber, fabricateWorld, formatMoney, parseMoney } from '@sinkbox/core'
export type { WaitOptions } from './assertions.ts'
export type { Box, OnlyOptions } from './box.ts'
export { SinkboxAssertionError, SinkboxError } from './errors.ts'
export { codeOf, linkOf } from './finders.ts'
export * from './matchers.ts'
export { type ConnectOptions, connect, type SandboxOptions, type Sinkbox } from './sinkbox.ts'
export type { StripeScope } from './stripe.ts'
