// Two sinks on one engine: the flat collections of a world, and the mirrors of real APIs.
import { recordsSink } from './flat/sink.ts'
import { mirrorSink } from './mirror/sink.ts'

export const createSink = () => [recordsSink, mirrorSink]
