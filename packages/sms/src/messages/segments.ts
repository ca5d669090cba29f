const ONE_SEPTET = /[A-Za-z0-9 \n\r!"#$%&'()*+,\-./:;<=>?@_¡£¤¥§¿ÄÅÆÉÑÖØÜßàäåæÇèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ]/
const TWO_SEPTETS = /[\f[\]\\^{}|~€]/

const CAPACITY = { 'GSM-7': { alone: 160, each: 153 }, 'UCS-2': { alone: 70, each: 67 } }

export function segmentsOf(body: string): { encoding: 'GSM-7' | 'UCS-2'; segments: number } {
  const characters = [...body]
  const encoding = characters.every((each) => ONE_SEPTET.test(each) || TWO_SEPTETS.test(each)) ? 'GSM-7' : 'UCS-2'
  const sizes = characters.map((each) => (encoding === 'GSM-7' && TWO_SEPTETS.test(each) ? 2 : each.length))
  const { alone, each } = CAPACITY[encoding]
  if (sizes.reduce((sum, size) => sum + size, 0) <= alone) return { encoding, segments: 1 }

  // A character is never split between segments, so dividing the total would undercount.
  let segments = 1
  let used = 0
  for (const size of sizes) {
    if (used + size > each) [segments, used] = [segments + 1, 0]
    used += size
  }
  return { encoding, segments }
}
