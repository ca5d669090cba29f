// The links and one-time codes of a message, on any channel.
import type { Anchor } from '../effects.ts'
import { remembered } from '../lazy.ts'
import { ALL, field, type Gap, itemField } from '../match/fields.ts'
import * as types from '../match/value-types.ts'
import { codesIn } from '../text/codes.ts'
import { bareAnchors, urlsOf } from '../text/links.ts'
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

/** `texts` is for an effect that does not list them, such as a plain webhook. */
export function linkAndCodeFields<E extends Message>(texts: (effect: E) => string[], gap: Gap<NoInfer<E>>) {
  const anchorsOf = remembered((effect: E) => effect.anchors ?? texts(effect).flatMap(bareAnchors))
  const codesOf = remembered((effect: E) => effect.codes ?? codesIn(texts(effect)))
  return {
    links: field(types.identifier, (effect: E) => effect.links ?? urlsOf(anchorsOf(effect)), { ...ALL, gap }),
    link: itemField({ of: anchorsOf, fields: linkParts, show: (link) => quote(link.text), gap }),
    codes: field(types.identifier, codesOf, { ...ALL, gap }),
  }
}
