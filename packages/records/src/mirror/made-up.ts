// Believable values that belong to nobody. Addresses, hosts and phone numbers are from ranges that reach no one.
import { DAY, type Json } from '@sinkbox/core'
import { madeUpPerson, type Random } from '@sinkbox/kinds'
import { nameKey } from './names.ts'
import { isOfType, type Schema } from './schemas.ts'

const THINGS = [
  'Desk lamp',
  'Wool blanket',
  'Spring launch',
  'Late delivery',
  'Size guide',
  'Year end',
  'Gift card',
  'Blue mug',
]
const SENTENCES = [
  'It arrived a day late.',
  'Please call back after noon.',
  'The box was damaged.',
  'Asked for by three customers.',
]
const COMPANIES = ['Harbor Goods', 'Maple Works', 'Northfield Supply', 'Quarry Labs']
const CITIES = ['Lisbon', 'Osaka', 'Toronto', 'Nairobi']
/** Times are before this one, so that a seed gives the same on every day. */
const EPOCH = Date.UTC(2026, 0, 1)

/** Gives the values of one record, by a field's name and schema. `number` keeps them apart from other records'. */
export function madeUp(
  random: Random,
  number: number,
  isPerson = true,
): (field: string, shape: Schema) => Json | undefined {
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T
  const { name, email, phone } = madeUpPerson(random, number - 1)
  const [given = '', family = ''] = name.split(' ')
  const thing = `${pick(THINGS)} ${number}`
  const time = EPOCH - random((90 * DAY) / 1000) * 1000
  const texts: [RegExp, () => string][] = [
    [/email|^mail$/, () => email],
    [/phone|mobile|fax/, () => phone],
    [/^(?:first|given)name/, () => given],
    [/^(?:last|family|sur)name/, () => family],
    [/login|username|handle/, () => email.replace(/\.|@.*/g, '')],
    [/slug|^key$|^code$|sku/, () => thing.toLowerCase().replaceAll(' ', '-')],
    [/company|organi[sz]ation/, () => pick(COMPANIES)],
    [/name$/, () => (isPerson ? name : thing)],
    [/title|subject|label|item|product|summary/, () => thing],
    [/description|body|note|comment|text|message|content|reason/, () => pick(SENTENCES)],
    [/url|uri|link|website|href/, () => `https://example.test/${number}`],
    [/city/, () => pick(CITIES)],
    [/street|address/, () => `${number} Example Street`],
    [/country/, () => 'US'],
    [/currency/, () => 'usd'],
    [/colou?r/, () => random(0x1000000).toString(16).padStart(6, '0')],
  ]

  return (field, shape) => {
    const key = nameKey(field)
    if (shape.enum) return pick(shape.enum.filter((each) => each !== null)) ?? null
    if (isOfType(shape, 'integer', 'number') && /amount|total|price|quantity|balance|cost/.test(key)) {
      const value = key.includes('quantity') ? 1 + random(3) : 500 + random(200) * 50
      return Math.min(Math.max(value, shape.minimum ?? 0), shape.maximum ?? Infinity)
    }
    if (!isOfType(shape, 'string')) return undefined
    if (shape.format?.startsWith('date'))
      return (
        new Date(time).toISOString().slice(0, shape.format === 'date' ? 10 : 19) + (shape.format === 'date' ? '' : 'Z')
      )
    const [, make] = texts.find(([pattern]) => pattern.test(shape.format === 'email' ? 'email' : key)) ?? []
    return make?.()
      .padEnd(shape.minLength ?? 0, 'x')
      .slice(0, shape.maxLength)
  }
}
