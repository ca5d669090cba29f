import { InputError } from '@sinkbox/core'
import { statusOfRefusal } from '@sinkbox/sink-kit'
import express, { type Request, type Response } from 'express'
import { costOfReading } from '../memory/cost.ts'
import type { Room } from '../memory/room.ts'
import { Problem } from '../problem.ts'
import { parseBody } from './request.ts'

const MAX_BODY_BYTES = 64 * 1024 * 1024
const SMALL_BYTES = 64 * 1024

// `express.json` would round big numbers. The Content-Type is not checked, so a bare `curl -d` works.
const readBytes = express.raw({ type: () => true, limit: MAX_BODY_BYTES })

/** No body counts as `{}`. */
export async function readJson(request: Request, response: Response, room: Room): Promise<unknown> {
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
  const share = room.share()
  try {
    // A small body is never held up, so that a full server can still be asked and emptied.
    const refusal = bytes.length > SMALL_BYTES ? await share.reserve(costOfReading(bytes)) : undefined
    if (refusal) throw new Problem(statusOfRefusal(refusal), refusal.message)
    return bytes.length > 0 ? parseBody(new TextDecoder().decode(bytes)) : {}
  } finally {
    share.release()
  }
}
