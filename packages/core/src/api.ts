import type { Claims } from './claims.ts'
import type { Effect } from './effects.ts'
import type { GateResult } from './policy/policy.ts'
import type { RollbackStep } from './policy/rollback.ts'
import type { Trace } from './run-diff.ts'

/** What a program needs in order to send to one sandbox. The variables of a sink that isn't running are absent. */
export interface SandboxEnv {
  SMTP_HOST: string
  SMTP_PORT: string
  SMTP_USER: string
  SMTP_PASS: string
  SMTP_URL: string
  RESEND_BASE_URL: string
  RESEND_API_KEY: string
  SENDGRID_BASE_URL: string
  SENDGRID_API_KEY: string
  POSTMARK_BASE_URL: string
  POSTMARK_SERVER_TOKEN: string
  MAILGUN_BASE_URL: string
  MAILGUN_API_KEY: string
  AWS_ENDPOINT_URL_SESV2: string
  /** Append any path. */
  WEBHOOK_URL: string
  SLACK_WEBHOOK_URL: string
  DISCORD_WEBHOOK_URL: string
  STRIPE_API_BASE: string
  STRIPE_SECRET_KEY: string
  TWILIO_API_BASE: string
  TWILIO_ACCOUNT_SID: string
  TWILIO_AUTH_TOKEN: string
  /** Append `/<collection>`. */
  RECORDS_URL: string
  [name: string]: string
}

export interface SandboxInfo {
  id: string
  name?: string
  env: SandboxEnv
  claims: Claims
}

export interface Verdict {
  pass: boolean
  message: string
  /** The label of the assertion whose bound broke. */
  origin?: string
}

export interface ExpectVerdict extends Verdict {
  effects: Effect[]
}

/** What the webhook recorder answers with. */
export interface WebhookAnswer {
  /** 200 unless given. */
  status?: number
  headers?: Record<string, string | string[]>
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown
  /** Answer this many requests, and then fall back to earlier answers. Without it, answer all. */
  times?: number
}

/** A run, judged against a policy. None of it holds a secret that the policy names. */
export interface RunReport extends Verdict {
  gates: GateResult[]
  timeline: { seq: number; kind: string; summary: string; outcome: string; remark: string }[]
  traces: Trace[]
  rollback: RollbackStep[]
  output: string
  /** The export, if it was asked for. */
  log?: string
}
