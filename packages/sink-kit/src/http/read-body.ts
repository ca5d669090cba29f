interface ByteStream {
  on(event: 'data', listener: (chunk: Uint8Array) => void): unknown
  on(event: 'end' | 'error' | 'close', listener: () => void): unknown
}

export interface Body {
  bytes: Uint8Array
  problem?: 'too-large' | 'cut-short'
}

/** How much of an oversized body is kept, to show what it was. */
const SAMPLE_BYTES = 64 * 1024

export const sampleOf = (body: Uint8Array) => Uint8Array.from(body.subarray(0, SAMPLE_BYTES))

/** Gathers the given stream, and never rejects. Past the limit it resolves at once, and discards the rest. */
export function readBody(stream: ByteStream, maxBytes: number): Promise<Body> {
  return new Promise((resolve) => {
    let chunks: Uint8Array[] | undefined = []
    let size = 0
    function finish(problem?: Body['problem']): void {
      if (!chunks) return
      const bytes = new Uint8Array(problem === 'too-large' ? Math.min(maxBytes, SAMPLE_BYTES) : size)
      let filled = 0
      for (const chunk of chunks) {
        const fitting = chunk.subarray(0, bytes.length - filled)
        bytes.set(fitting, filled)
        filled += fitting.length
      }
      chunks = undefined
      resolve({ bytes, problem })
    }
    stream.on('data', (chunk) => {
      chunks?.push(chunk)
      size += chunk.length
      if (size > maxBytes) finish('too-large')
    })
    stream.on('end', () => finish())
    stream.on('error', () => finish('cut-short'))
    stream.on('close', () => finish('cut-short'))
  })
}
