// The links and one-time codes of a message, on any channel.
import {
  ALL,
  type Anchor,
  bareAnchors,
  codesIn,
  field,
  type Gap,
  itemField,
  quote,
  remembered,
  urlsOf,
  valueTypes,
} from '@sinkbox/core'

interface Message {
  links?: string[]
  anchors?: Anchor[]
  codes?: string[]
}

const linkParts = {
  text: field(valueTypes.prose, (link: Anchor) => link.text, { lead: 'that reads' }),
  url: field(valueTypes.identifier, (link: Anchor) => link.url, { lead: 'to' }),
}

/** `texts` is for an effect that does not list them, such as a plain webhook. */
export function linkAndCodeFields<E extends Message>(texts: (effect: E) => string[], gap: Gap<NoInfer<E>>) {
  const anchorsOf = remembered((effect: E) => effect.anchors ?? texts(effect).flatMap(bareAnchors))
  const codesOf = remembered((effect: E) => effect.codes ?? codesIn(texts(effect)))
  return {
    links: field(valueTypes.identifier, (effect: E) => effect.links ?? urlsOf(anchorsOf(effect)), { ...ALL, gap }),
    link: itemField({ of: anchorsOf, fields: linkParts, show: (link) => quote(link.text), gap }),
    codes: field(valueTypes.identifier, codesOf, { ...ALL, gap }),
  }
}
