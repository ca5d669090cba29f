import { availableParallelism } from 'node:os'
import { readMail } from './read-mail.ts'
import { ReadingThread } from './reading-thread.ts'

/** A second thread pays for its start only in a long run of mails that are read side by side. */
const LONG_RUN = 200
const LONGEST_PAUSE_MS = 500
/** A larger mail is not worth its copy. */
const MOST_BYTES = 256 * 1024

let underWay = 0
let run = { length: 0, latest: 0 }
let thread: ReadingThread | undefined

/** Call it for each mail that comes while another is being read. */
function threadWithRoom(): ReadingThread | undefined {
  const now = performance.now()
  run = { length: now - run.latest < LONGEST_PAUSE_MS ? run.length + 1 : 1, latest: now }
  if (run.length === LONG_RUN && (thread?.hasEnded ?? true) && availableParallelism() > 1) thread = new ReadingThread()
  return thread?.hasRoom ? thread : undefined
}

/** `readMail`, on whichever thread has time. */
export const readOnAnyThread: typeof readMail = async (envelope, raw, maxDepth) => {
  const other = underWay > 0 && raw.length <= MOST_BYTES ? threadWithRoom() : undefined
  underWay++
  try {
    return (await other?.read(envelope, raw, maxDepth)) ?? (await readMail(envelope, raw, maxDepth))
  } finally {
    underWay--
  }
}
