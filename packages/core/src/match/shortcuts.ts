// Ways to pass over effects that cannot match. They never decide that one does: that is the evaluator's job.

/** A matcher can hold only for effects that have `key` among their keys, so an index can find them. */
export interface Lookup<E> {
  /** Lookups of one name have the same `keysOf`. */
  name: string
  key: string
  /** Nothing, for an effect that no key may rule out, such as one that was read only in part. */
  keysOf(effect: E): readonly string[] | undefined
}

const SKETCH_BITS = 4096

function eachTrigram(text: string, visit: (bit: number) => void): void {
  let recent = 0
  for (let position = 0; position < text.length; position++) {
    recent = ((recent << 8) | (text.charCodeAt(position) & 0xff)) & 0xffffff
    if (position >= 2) visit(Math.imul(recent, 0x9e3779b1) >>> 20)
  }
}

/** One bit for each run of three characters in the texts. Different runs may share a bit. */
export function sketchOf(texts: readonly string[]): string {
  const words = new Uint16Array(SKETCH_BITS / 16)
  const set = (bit: number) => {
    words[bit >> 4] = (words[bit >> 4] as number) | (1 << (bit & 15))
  }
  for (const text of texts) eachTrigram(text, set)
  // A string takes half the memory of a typed array.
  return Reflect.apply(String.fromCharCode, undefined, words)
}

/** False for a sketch whose texts surely lack the phrase. */
export function sketchTest(phrase: string): (sketch: string) => boolean {
  const bits: number[] = []
  eachTrigram(phrase, (bit) => bits.push(bit))
  return (sketch) => bits.every((bit) => sketch.charCodeAt(bit >> 4) & (1 << (bit & 15)))
}
