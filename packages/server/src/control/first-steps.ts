/** A walk through the API for a newcomer, at the top of `/api/docs`. */
export interface FirstSteps {
  title: string
  steps: FirstStep[]
}

export interface FirstStep {
  text: string
  /** For a POSIX shell. The steps run in order, in the same one. */
  command: string
}
