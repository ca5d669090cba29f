// What the words in paths and fields usually mean.
import { nameKey, wordsIn } from '@sinkbox/records/mirror'
import pluralize from 'pluralize'

export const singular = (word: string) => pluralize.singular(word)
export const plural = (word: string) => pluralize.plural(word)
export const isPlural = (word: string) => pluralize.isPlural(word)

/** The same for `Categories`, `category` and `CATEGORY`. */
export const nounKey = (word: string) => nameKey(singular(word))

export const isIdName = (name: string) => /^(?:id|uuid|guid|sid|gid|uid)$/.test(wordsIn(name).at(-1) ?? '')

/** A field with one of a few fixed values. */
export const isStateName = (name: string) =>
  /^(?:state|status|type|kind|object|visibility|role|stage|priority|currency|mode|style|format|level|permission|result)$/.test(
    wordsIn(name).at(-1) ?? '',
  )

/** The words of a name that a mirror can use. */
export const usableName = (name: string) =>
  name
    .replace(/[^\w-]+/g, '_')
    .replace(/^_+|_+$/g, '')
    .slice(0, 80) || 'items'
