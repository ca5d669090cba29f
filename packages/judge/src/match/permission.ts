// To permit an act is to permit all of it. A matcher that names Ann does not sanction the copy to Eve.

import { clip, type Group, listed, printable, surely } from '@sinkbox/core'
import { type Effect, type Members, recipientsOf, specOf } from '@sinkbox/kinds'
import type { CompiledMatcher } from './compile.ts'

type Groups = [Group, Members<Effect>][]

function describeExtras(effect: Effect, members: Members<Effect>, extras: string[]): string {
  const clauses = Object.entries(members.clauseFor(effect, extras)).map(
    ([name, value]) => `${name}: ${clip(JSON.stringify(value), 400)}`,
  )
  const them = members.describe(listed(extras.map((extra) => clip(extra) || 'a file with no name')))
  return printable(`also ${them}, which the matcher does not name. To allow that, write ${clauses.join(', ')}`)
}

/** Each recipient must be named by a matcher, and each file by one that names that recipient. */
function firstExtras(matchers: CompiledMatcher[], effect: Effect, [first, ...rest]: Groups): string | undefined {
  if (!first) return undefined
  const [group, members] = first
  const all = members.of(effect)
  const accounting = (position: number) => matchers.filter((each) => surely(each.accounts(effect, group, position)))
  const byMember = all.map((_, position) => accounting(position))
  const extras = all.filter((_, position) => byMember[position]?.length === 0)
  if (extras.length > 0) return describeExtras(effect, members, extras)

  // Only a matcher that names none of the group speaks for a member that is not there.
  const gap = members.gap?.(effect)
  if (gap && accounting(all.length).length === 0)
    return printable(`may have more ${group}. ${gap.reason}`).replace(/\.$/, '')
  for (const speaking of byMember.length > 0 ? byMember : [matchers]) {
    const found = firstExtras(speaking, effect, rest)
    if (found) return found
  }
  return undefined
}

/**
 * What an effect does that none of these matchers speaks for, in words: `also goes to eve@evil.test, which…`.
 * They must all match it, and there must be at least one.
 */
export function beyondPermission(matchers: CompiledMatcher[], effect: Effect): string | undefined {
  const { groups = {} } = specOf(effect.kind)
  if (!groups.recipients && recipientsOf(effect).length > 1)
    return `has several recipients, and the kind ${effect.kind} lacks the "groups.recipients" that accounts for each`
  if (matchers.some((matcher) => !matcher.namesMembers)) return undefined
  return firstExtras(matchers, effect, Object.entries(groups) as Groups)
}
