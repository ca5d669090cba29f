/** What a reader of the inbox has done with a message. Labels are kept beside the log, and no verdict reads them. */
export interface Labels {
  seen?: boolean
  deleted?: boolean
  tags?: string[]
}
