import { InputError } from '@sinkbox/core'
import express, { type Request, type Response } from 'express'
import { Problem } from '../problem.ts'
import { parseBody } from './request.ts'

const MAX_BODY_BYTES = 64 * 1024 * 1024

// `express.json` would round big numbers. The Content-Type is not checked, so a bare `curl -d` works.
const readBytes = express.raw({ type: () => true, limit: MAX_BODY_BYTES })

/** No body counts as `{}`. */
export async function readJson(request: Request, response: Response): Promise<unknown> {
  const hasBody = 'content-length' in request.headers || 'transfer-encoding' in request.headers
  if (!hasBody) return {}

  // The bytes are read as they came. Express would unpack some encodings, and refuse the rest.
  delete request.headers['content-encoding']
  const error = await new Promise<unknown>((resolve) => readBytes(request, response, resolve))
  if (error instanceof Error && 'type' in error && error.type === 'entity.too.large') {
    throw new Problem(413, `The body is over ${MAX_BODY_BYTES} bytes.`)
  }
  // If the caller has already hung up, express gives neither an error nor a body.
  const bytes: unknown = request.body
  if (!Buffer.isBuffer(bytes)) throw new InputError('The request broke off before the end of its body.')
  return bytes.length > 0 ? parseBody(new TextDecoder().decode(bytes)) : {}
}
