import packets from 'dns-packet'

/** 198.18.0.0/15 is set aside for tests, so no real host has one of these. */
const MOST_NAMES = 2 ** 17 - 2
const addressAt = (number: number) => `198.${18 + (number >> 16)}.${(number >> 8) & 255}.${number & 255}`

const NO_SUCH_NAME = 3
const isLocal = (name: string) => /^(?:.+\.)?localhost$/i.test(name)
/** A reverse look-up of loopback or of an address from here asks nothing of the world. */
const isOwnReverse = (name: string) =>
  /^(?:(?:\d{1,3}\.){3}127|(?:\d{1,3}\.){2}1[89]\.198|0\.0\.0\.0)\.in-addr\.arpa$|^[01](?:\.0){31}\.ip6\.arpa$/i.test(
    name,
  )

/** The resolver inside a seal. Each name gets an address of its own, so that a connection shows which it was for. */
export class Names {
  /** All that the program asked for, as it spelled them. */
  readonly asked = new Set<string>()
  readonly #addresses = new Map<string, string>()
  readonly #names = new Map<string, string>()

  nameAt(address: string): string | undefined {
    return this.#names.get(address)
  }

  /** Nothing, for a packet that is no query. */
  answer(packet: Buffer): Buffer | undefined {
    try {
      const { id, questions = [] } = packets.decode(packet)
      const addresses = questions.map(({ name }) => this.#addressOf(name))
      const answers = questions.flatMap(({ name, type }, position) => {
        const data = addresses[position]
        return data && type === 'A' ? [{ name, type, ttl: 3600, data }] : []
      })
      const flags = packets.RECURSION_DESIRED | packets.RECURSION_AVAILABLE | (addresses[0] ? 0 : NO_SUCH_NAME)
      return questions.length > 0 ? packets.encode({ type: 'response', id, flags, questions, answers }) : undefined
    } catch {
      return undefined
    }
  }

  #addressOf(spelled: string): string | undefined {
    if (isLocal(spelled)) return '127.0.0.1'
    if (isOwnReverse(spelled) || this.asked.size >= MOST_NAMES) return undefined
    this.asked.add(spelled)
    if (!/^[\w.-]+$/.test(spelled)) return undefined
    const name = spelled.toLowerCase()
    const address = this.#addresses.get(name) ?? addressAt(this.#addresses.size + 1)
    this.#addresses.set(name, address)
    this.#names.set(address, name)
    return address
  }
}
