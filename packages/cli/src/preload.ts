// What a contained Node program loads first. It is built as CommonJS: a worker made from a string skips `--import`.
import { redirectConnections } from '@sinkbox/runner/redirect'

const { SINKBOX_PROXY } = process.env
if (!SINKBOX_PROXY) throw new Error('Sinkbox cannot contain this process: its environment lacks SINKBOX_PROXY.')
redirectConnections(Number(new URL(SINKBOX_PROXY).port))
