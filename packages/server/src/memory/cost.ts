/** The text itself, and the copies that reading makes of it. */
const PER_BYTE = 4

/** What the thing that each of these may begin takes in the heap: an object, a list, a member, a field, a line. */
const PER_MARK = new Uint8Array(256)
for (const [mark, bytes] of Object.entries({ '{': 80, '[': 80, ',': 40, ':': 80, '&': 250, '\n': 40 }))
  PER_MARK[mark.charCodeAt(0)] = bytes

/** An estimate of the heap that it takes to read a body. `[{},{},…]` grows to forty times its size. */
export function costOfReading(body: Uint8Array): number {
  let cost = PER_BYTE * body.length
  for (let at = 0; at < body.length; at++) cost += PER_MARK[body[at] as number] as number
  return cost
}
