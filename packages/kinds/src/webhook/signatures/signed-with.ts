// The `signedWith` clause. Nothing that it prints holds the secret, or the signature that would have passed.

import {
  type Field,
  InputError,
  isPlainObject,
  known,
  own,
  remembered,
  unknown,
  unknownName,
  unreadIn,
} from '@sinkbox/core'
import type { WebhookEffect } from '../types.ts'
import { HASHES, SCHEMES, type Scheme, type Settings, Unsigned } from './schemes.ts'
import { sentBytesOf } from './signed-bytes.ts'

const CHOICES: Record<string, string[]> = { algorithm: Object.keys(HASHES), encoding: ['hex', 'base64'] }

function parseSignature(given: unknown) {
  if (!isPlainObject(given) || typeof given.scheme !== 'string')
    throw new InputError(`Expected { scheme, secret }. The schemes are ${Object.keys(SCHEMES).join(', ')}.`)
  const { scheme: name, toleranceSeconds: tolerance = 300, ...settings } = given
  const scheme = own(SCHEMES, name)
  if (!scheme) throw new InputError(unknownName('scheme', name, Object.keys(SCHEMES)))
  const known = ['scheme', 'secret', ...scheme.takes]
  const stray = Object.keys(given).find((key) => !known.includes(key))
  if (stray !== undefined) throw new InputError(unknownName(`${name} setting`, stray, known))
  if (typeof tolerance !== 'number' || tolerance <= 0) throw new InputError('"toleranceSeconds" is a number above 0.')
  for (const key of new Set(['secret', ...(name === 'hmac' ? ['header'] : []), ...Object.keys(settings)])) {
    const value = settings[key]
    if (typeof value !== 'string' || (value === '' && key !== 'prefix')) throw new InputError(`"${key}" must be text.`)
    if (CHOICES[key] && !CHOICES[key].includes(value)) throw new InputError(unknownName(key, value, CHOICES[key]))
  }
  scheme.checkSecret?.(String(settings.secret))
  return { name, scheme, tolerance, settings: settings as unknown as Settings }
}

/** An app signs by the real clock or by the sandbox's, so a timestamp may agree with either. */
function timeFault({ at, realAt }: WebhookEffect, timestamp: number, tolerance: number, { refusesFuture }: Scheme) {
  const ages = [realAt ?? at, at].map((time) => Math.floor(Date.parse(time) / 1000) - timestamp)
  const [age = 0] = ages
  if (timestamp > 1e12) return 'its timestamp is in milliseconds, not seconds'
  if (ages.some((each) => each <= tolerance && (each >= -tolerance || !refusesFuture))) return undefined
  const how = age > 0 ? `stale: ${age} s old on arrival` : `${-age} s in the future`
  return `its timestamp is ${how}, and the tolerance is ${tolerance} s`
}

function faultIn(effect: WebhookEffect, { scheme, settings, tolerance }: ReturnType<typeof parseSignature>) {
  try {
    const { header, offered, expected, timestamp } = scheme.read(effect, settings)
    const right = expected(sentBytesOf(effect))
    if (right.some((signature) => offered.includes(signature)))
      return timestamp === undefined ? undefined : timeFault(effect, timestamp, tolerance, scheme)
    const digestOf = (signature: string) => signature.replace(/^\w+[,=](?=.{20})/, '').toLowerCase()
    return right.some((signature) => offered.some((each) => digestOf(each).includes(digestOf(signature))))
      ? `${header} has the right digest in the wrong form: check its prefix and letter case`
      : `${header} does not match: the secret is wrong, or other bytes were signed than were sent`
  } catch (error) {
    if (error instanceof Unsigned) return error.message
    throw error
  }
}

export const signedWith: Field<WebhookEffect> = (given, label) => {
  const negated = isPlainObject(given) && Object.keys(given).join() === 'not'
  const signature = parseSignature(negated ? given.not : given)
  const faultOf = remembered((effect: WebhookEffect) => faultIn(effect, signature))
  const expected = `${negated ? 'no' : 'a'} valid ${signature.name} signature`
  return [
    {
      label,
      expected,
      words: `with ${expected}`,
      ask(effect) {
        // A body that was cut off can't be checked against its signature.
        const doubt = effect.outcome === 'refused' ? unreadIn('body')(effect) : undefined
        return doubt ? unknown(doubt) : known((faultOf(effect) === undefined) !== negated)
      },
      found: (effect) => faultOf(effect) ?? 'it has one',
    },
  ]
}
