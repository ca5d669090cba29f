/** Holds the body of an effect whose `text` is not its very bytes. A copy of the effect keeps it, and JSON leaves it out. */
export const SENT_BYTES = Symbol('sent bytes')
