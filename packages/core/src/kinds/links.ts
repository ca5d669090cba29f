// The links and one-time codes of a message, on any channel.
import type { Anchor } from '../effects.ts'
import { ALL, field, type Gap, itemField } from '../match/fields.ts'
import * as types from '../match/value-types.ts'
import { quote } from '../text.ts'

interface Message {
  links?: string[]
  anchors?: Anchor[]
  codes?: string[]
}

const linkParts = {
  text: field(types.prose, (link: Anchor) => link.text, { lead: 'that reads' }),
  url: field(types.identifier, (link: Anchor) => link.url, { lead: 'to' }),
}

export function linkAndCodeFields<E extends Message>(gap: Gap<E>) {
  return {
    links: field(types.identifier, (effect: E) => effect.links, { ...ALL, gap }),
    link: itemField({
      of: (effect: E) => effect.anchors ?? [],
      fields: linkParts,
      show: (link) => quote(link.text),
      gap,
    }),
    codes: field(types.identifier, (effect: E) => effect.codes, { ...ALL, gap }),
  }
}
