// The clauses that rest on a check of the mail. The server runs the check when a matcher first needs it.
import {
  ALL,
  type Answer,
  and,
  type Doubt,
  type Field,
  field,
  type Gap,
  InputError,
  isPlainObject,
  known,
  listed,
  NO,
  outcomeOfCheck,
  possibly,
  quote,
  showJson,
  unknown,
  unknownName,
  valueTypes,
  YES,
} from '@sinkbox/core'
import type { CheckedLink, HtmlCheck, LinkCheck } from './check-results.ts'
import { MAIL_CLIENT_FAMILIES, MAIL_CLIENTS } from './mail-clients.ts'
import type { EmailEffect } from './types.ts'

const unfinished = (effect: EmailEffect, check: string): Doubt => ({
  reason: outcomeOfCheck(effect, check)?.failure ?? `The check of its ${check} has not finished.`,
})

const linksOf = (effect: EmailEffect) => outcomeOfCheck<LinkCheck>(effect, 'links')?.result?.links

function untriedLink(effect: EmailEffect): Doubt | undefined {
  const links = linksOf(effect)
  if (!links) return unfinished(effect, 'links')
  const open = links.find(({ state }) => state === 'unknown')
  if (!open) return undefined
  return {
    reason: `Sinkbox can't tell whether ${quote(open.url)} works: ${open.reason}.`,
    remedy: 'Name the links that matter with "workingLinks", or allow the host with --allow-host.',
  }
}

/** Several links may fit it, unlike a whole URL or a list of all. */
const isPattern = (expected: unknown) => isPlainObject(expected) && !('not' in expected || 'exists' in expected)

/** One link that works proves nothing if another that fits the pattern doesn't: a reader may click that one. */
function withoutLookalikes(ask: (effect: EmailEffect) => Answer, expected: unknown, name: string) {
  const others = (effect: EmailEffect) => linksOf(effect)?.flatMap(({ state, url }) => (state === 'works' ? [] : url))
  const fits = field(valueTypes.identifier, others, ALL)(expected, name)
  const doubt = { reason: `Another link fits "${name}" too, and is not known to work.`, remedy: 'Name the whole URL.' }
  return (effect: EmailEffect) =>
    and(ask(effect), fits.every((clause) => possibly(clause.ask(effect))) ? unknown(doubt) : YES)
}

/** `gap` says why the mail may have more links than Sinkbox saw. */
export function linksThat(state: CheckedLink['state'], gap: Gap<EmailEffect>): Field<EmailEffect> {
  const urlsOf = (effect: EmailEffect) => linksOf(effect)?.flatMap((link) => (link.state === state ? link.url : []))
  const compile = field({ ...valueTypes.identifier, blankExists: true }, urlsOf, {
    ...ALL,
    gap: (effect) => gap(effect) ?? untriedLink(effect),
  })
  function found(effect: EmailEffect): string {
    const links = linksOf(effect)?.toSorted((a, b) => Number(a.state === 'works') - Number(b.state === 'works'))
    const words = links?.map(
      ({ url, state, reason }) => `${quote(url)} ${state === 'works' ? state : `is ${state} (${reason})`}`,
    )
    return words ? listed(words, 'and', 4) || 'it has no links' : 'its links were not checked'
  }
  return (expected, name) =>
    compile(expected, name).map((clause) => {
      const ask = state === 'works' && isPattern(expected) ? withoutLookalikes(clause.ask, expected, name) : clause.ask
      return { ...clause, ask, check: 'links', lookup: undefined, found }
    })
}

function namesIn(given: unknown): string[] {
  const names = [given].flat()
  if (names.length > 0 && names.every((name) => typeof name === 'string')) return names
  throw new InputError(`Expected a name, a list of names, or { clients, except }, but got ${showJson(given ?? null)}.`)
}

/** A family stands for all of its platforms. */
function clientsCalled(name: string): string[] {
  const clients = MAIL_CLIENTS.filter((client) => client === name || client.startsWith(`${name}.`))
  if (clients.length > 0) return clients
  throw new InputError(unknownName('mail client', name, name.includes('.') ? MAIL_CLIENTS : MAIL_CLIENT_FAMILIES))
}

/** `gap` says why the mail may have more HTML than Sinkbox saw. */
export function htmlWorksIn(gap: Gap<EmailEffect>): Field<EmailEffect> {
  return (expected, label) => {
    const {
      clients: given,
      except,
      ...others
    } = isPlainObject(expected) ? expected : { clients: expected, except: undefined }
    const [stray] = Object.keys(others)
    if (stray !== undefined) throw new InputError(unknownName('field', stray, ['clients', 'except']))
    const clients = namesIn(given).flatMap(clientsCalled)
    const excepted = except === undefined ? [] : namesIn(except)
    const shown = listed(namesIn(given)) + (except === undefined ? '' : ` (except ${listed(excepted)})`)

    const resultOf = (effect: EmailEffect) => outcomeOfCheck<HtmlCheck>(effect, 'html')?.result
    /** Each feature that has this level of support in some of the clients, and in which. */
    const featuresWith = ({ features }: HtmlCheck, level: 'no' | undefined) =>
      features.flatMap(({ slug, support }) => {
        const those = clients.filter((client) => support[client]?.level === level)
        return those.length > 0 && !excepted.includes(slug) ? `${slug} in ${listed(those, 'and', 2)}` : []
      })

    function ask(effect: EmailEffect): Answer {
      const unseen = gap(effect)
      if (effect.html === '') return unseen ? unknown(unseen) : NO
      const result = resultOf(effect)
      if (!result) return unknown(unfinished(effect, 'html'))
      const [untested] = featuresWith(result, undefined)
      const doubt =
        unseen ??
        (result.unread ? { reason: result.unread } : undefined) ??
        (untested
          ? { reason: `caniemail.com has not tested ${untested}.`, remedy: 'List that feature under "except".' }
          : undefined)
      return and(known(featuresWith(result, 'no').length === 0), doubt ? unknown(doubt) : YES)
    }
    function found(effect: EmailEffect): string {
      const result = resultOf(effect)
      if (!result) return effect.html === '' ? 'it has no HTML' : 'its HTML was not checked'
      const failing = featuresWith(result, 'no')
      return failing.length > 0
        ? `caniemail.com finds no support for ${failing.join('; ')}`
        : 'nothing is known to fail'
    }
    return [{ label, expected: shown, words: `whose HTML works in ${shown}`, check: 'html', ask, found }]
  }
}
