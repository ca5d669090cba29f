// A call may ask for more than its route says. The real API might do that, so the call counts as a guess.
import { header, isPlainObject, own, quote } from '@sinkbox/core'
import type { HttpRequest } from '@sinkbox/sink-kit'
import { NO_FILTER } from './filters.ts'
import { addressesIn, type Match, type Mirror } from './mirror.ts'
import { nameKey } from './names.ts'
import type { Place } from './perform.ts'
import type { Body } from './request.ts'
import { READS } from './route-names.ts'
import { saysChange } from './verbs.ts'
import { fieldsInQuery } from './writes.ts'

export interface Asked {
  request: HttpRequest
  query: [string, string][]
  body: Body
}

const OVERRIDES = ['x-http-method-override', 'x-http-method', 'x-method-override']
const NAMES_A_VERB = /^(?:action|op|operation|cmd|command|method|do)$/
const SEVERAL = /[,;*]|^(?:all|bulk|batch)$|\.(?:json|xml)$/i

const membersOf = ({ value }: Body) => (isPlainObject(value) ? Object.entries(value) : [])

function otherMethod({ request, query, body }: Asked): string | undefined {
  const given = [...query, ...membersOf(body)].flatMap(([name, value]) => (name === '_method' ? String(value) : []))
  const other = [...OVERRIDES.flatMap((name) => header(request, name) ?? []), ...given].find(
    (method) => method.toUpperCase() !== request.method,
  )
  return other && `The call asks for the method ${quote(other)}, which the mirror does not follow.`
}

/** For a call that looks like a read. `words` are the parts of its path that no route explains. */
export function doubtAboutRead(asked: Asked, words: string[]): string | undefined {
  const verbs = asked.query.flatMap(([name, value]) => (NAMES_A_VERB.test(nameKey(name)) ? value : []))
  const word = [...words, ...verbs].find(saysChange)
  return otherMethod(asked) ?? (word && `The call looks like a read, but ${quote(word)} may change something.`)
}

export function doubtAbout(mirror: Mirror, match: Match, place: Place, asked: Asked): string | undefined {
  const { does, resource = '', ignores = [] } = match.route
  const query = asked.query.filter(([name]) => !ignores.includes(name))
  const { records, scope } = addressesIn(match)
  if (READS.includes(does)) {
    const unexplained = does === 'answer' ? Object.entries(scope).slice(-1) : []
    return doubtAboutRead(
      { ...asked, query },
      unexplained.flatMap(([name, value]) => (ignores.includes(name.slice(1, -1)) ? [] : value)),
    )
  }
  const several = place.missing && [...records.values()].flat().find(([, value]) => SEVERAL.test(value))
  if (several) return `The mirror has no record ${quote(several[1])}, but the real API may take that for others.`
  if (Array.isArray(asked.body.value) && asked.body.value.length > 1) return 'The call has several records.'

  const used = does === 'delete' || does === 'action' ? {} : fieldsInQuery(mirror, resource, query)
  const inBody = does === 'delete' ? membersOf(asked.body).filter(([name]) => !Object.hasOwn(match.params, name)) : []
  const [unused] =
    [...query, ...inBody].find(
      ([name]) => own(used, name) === undefined && !ignores.includes(name) && !NO_FILTER.test(nameKey(name)),
    ) ?? []
  return otherMethod(asked) ?? (unused && `The mirror does not know what ${quote(unused)} does to this call.`)
}
