import { STATUS_CODES } from 'node:http'
import { InputError } from '@sinkbox/core'

export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail)
  }
}

/** Any error as RFC 9457 problem details. */
export function problemOf(error: unknown): { status: number; body: string } {
  const status = error instanceof Problem ? error.status : error instanceof InputError ? 400 : 500
  const detail = error instanceof Error ? error.message : String(error)
  return { status, body: JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, detail }) }
}
