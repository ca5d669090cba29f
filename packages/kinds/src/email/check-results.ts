// What the checks of a mail find.

export interface CheckedLink {
  url: string
  /** `unknown` is for a link that was not tried, or whose answer doesn't tell. */
  state: 'works' | 'broken' | 'unknown'
  /** The last HTTP status, if there was an answer. */
  status?: number
  /** Why it is broken or unknown. */
  reason?: string
}

export interface LinkCheck {
  links: CheckedLink[]
}

/** A feature of HTML or CSS that a mail uses, with what caniemail.com says of it. */
export interface HtmlFeature {
  slug: string
  title: string
  url: string
  category: string
  /** How often the mail uses it. */
  found: number
  /** By client. A client that is missing has not been tested. */
  support: Record<string, { level: 'yes' | 'partial' | 'no'; version: string; notes: readonly string[] }>
  /** By number. */
  notes: Record<string, string>
}

export interface HtmlCheck {
  /** The least supported comes first. */
  features: HtmlFeature[]
  /** Each client's name for people. */
  clients: Record<string, string>
  /** How many elements the HTML has. */
  elements: number
  /** Why it may use more features than these. */
  unread?: string
  credit: string
}
