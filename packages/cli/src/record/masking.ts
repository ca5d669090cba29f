// Takes the credentials out of a recording.
import { escapeRegExp, isPlainObject, stringifyJson, tryParseJson } from '@sinkbox/core'

const MASK = '[masked]'
const SECRET_NAME =
  /authorization|cookie|passw|passphrase|secret|credential|signature|session[_-]?id|(?:api|access|private|auth|client|subscription)[_-]?key|token$|^x-auth|^auth$|^jwt$|^pwd$|^pass$|^access$|^refresh$|^otp$|^sig$/i
/** A place in a list is no credential. */
const NO_SECRET = /page|next|cursor|continuation|sync/i
/** A shorter value might stand in other places by chance. */
const LONG_ENOUGH = 6

/** Within any text: a URL's parameter, a quoted value, an XML element, a multipart field. The value is each one's last group. */
const NAMED_VALUES = [
  /([?#&](?:amp;)?)([\w.-]{1,100})(=)([^&#\s"'<>]+)/g,
  /(?<![\w-])()([\w-]{1,100})(\\?"?\s{0,9}[:=]\s{0,9}\\?")([^"\\]+)/g,
  /(<)([\w:-]{1,100})(>)([^<]+)/g,
  /(; name=")([^"]{1,100})("\r\n\r\n)([^\r]+)/g,
]
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)([^\s/@]{1,200})(?=@)/g

const isSecretName = (name: string) => SECRET_NAME.test(name) && !NO_SECRET.test(name)

/** Masks by name, and remembers each value, so that `everywhere` can mask it in other places too. */
export class Masker {
  readonly #secrets = new Set<string>()

  header(name: string, value: string): string {
    if (!isSecretName(name) && !/-key$/i.test(name.replace(/idempotency-key/i, ''))) return this.#text(value)
    const [, scheme = '', rest = ''] = /^((?:basic|bearer|token) )?(.*)$/is.exec(value) ?? []
    const cookies = /cookie/i.test(name)
      ? rest
          .split(/; */)
          .slice(0, /^set/i.test(name) ? 1 : undefined)
          .map((pair) => pair.replace(/^[^=]*=/, ''))
      : []
    const password = /^basic/i.test(scheme)
      ? Buffer.from(rest, 'base64')
          .toString()
          .replace(/^[^:]*:(?=.)|:$/, '')
      : ''
    for (const secret of [rest, password, ...cookies]) this.#secrets.add(secret)
    return scheme + MASK
  }

  /** A query or a form. In a query, a bare `key` is one too. */
  pairs(text: string, isQuery = false): string {
    return text.replace(/([^&=]+)=([^&]+)/g, (pair, name: string) => {
      const [[decoded = '', value = ''] = []] = new URLSearchParams(pair)
      if (!isSecretName(decoded.replace(/\]$/, '')) && !(isQuery && decoded === 'key')) return pair
      this.#secrets.add(value)
      return `${name}=${encodeURIComponent(MASK)}`
    })
  }

  body(text: string, type: string): string {
    const json = tryParseJson(text)
    if (json === undefined) return type.includes('urlencoded') ? this.pairs(text) : this.#text(text)
    const masked = stringifyJson(this.#json(json))
    return masked === stringifyJson(json) ? text : masked
  }

  /** Call it once all else is masked. */
  everywhere(): (text: string) => string {
    const spellings = [...this.#secrets]
      .filter(({ length }) => length >= LONG_ENOUGH)
      .flatMap((secret) => [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1)])
    const pattern = new RegExp(
      spellings
        .sort((a, b) => b.length - a.length)
        .map(escapeRegExp)
        .join('|') || '(?!)',
      'g',
    )
    return (text) => text.replace(pattern, MASK)
  }

  #text(text: string): string {
    const hide = (head: string, value: string) => this.#secrets.add(value) && head + MASK
    return NAMED_VALUES.reduce(
      (rest, pattern) =>
        rest.replace(pattern, (all, start, name, sign, value) =>
          isSecretName(name) ? hide(start + name + sign, value) : all,
        ),
      text.replace(URL_PASSWORD, (_all, head, value) => hide(head, value)),
    )
  }

  #json(value: unknown, isSecret = false): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#json(item, isSecret))
    if (isPlainObject(value)) {
      // As in `{ name: 'api_key', value: … }`.
      const isPair = [value.name, value.key].some((name) => typeof name === 'string' && isSecretName(name))
      const holdsSecret = (key: string) =>
        isSecretName(key) || (isSecret && key === 'key') || ((isSecret || isPair) && key === 'value')
      return Object.fromEntries(
        Object.entries(value).map(([key, member]) => [key, this.#json(member, holdsSecret(key))]),
      )
    }
    if (typeof value !== 'string' || value === '') return value
    if (!isSecret) return this.#text(value)
    this.#secrets.add(value)
    return MASK
  }
}
