import { InputError, within } from '@sinkbox/core'

export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The field of the request that is at fault. */
    readonly field?: string,
  ) {
    super(message)
  }
}

/** The real backend may well take what this stand-in can't, such as another sort of body, or another route. */
export class OwnRejection extends Rejection {}

export function fateOf(rejection: Rejection) {
  const { code, message } = rejection
  const refusedBy = rejection instanceof OwnRejection ? 'sinkbox' : undefined
  return { outcome: 'refused', error: { code, message }, refusedBy } as const
}

/** Runs a write of a world's, whose rejection is then an error in the world. */
export function loadAt(place: string, write: () => unknown): void {
  within(place, () => {
    try {
      write()
    } catch (error) {
      throw error instanceof Rejection ? new InputError(error.message) : error
    }
  })
}
