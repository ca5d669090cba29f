import type { Effect, Kind } from '../effects.ts'
import { InputError } from '../input-error.ts'
import { canonicalJson, isPlainObject, own, showJson } from '../json.ts'
import { KIND_NAMES, specOf } from '../kinds.ts'
import { unknownName } from '../suggest.ts'
import { listed, printable } from '../text.ts'
import type { Clause } from './fields.ts'
import type { Lookup } from './shortcuts.ts'

export interface ClauseResult {
  label: string
  holds: boolean
  expected: string
  /** What the effect has instead, when the clause does not hold. */
  found?: string
  /** Why it is undecided, unless the cause is a missing order. */
  doubt?: string
}

/** The one evaluator: queries, waits, the stream and failure messages all go through it. */
export interface CompiledMatcher {
  /** Equal for matchers that ask the same. */
  key: string
  /** The kinds that it can match. */
  kinds: Kind[]
  /** An effect that any of these doesn't find neither matches nor is undecided. */
  lookups: Lookup<Effect>[]
  matches(effect: Effect): boolean
  /** It matches, or it failed too early to show: a refusal has no new id, and a refused recipient no subject. */
  mayMatch(effect: Effect): boolean
  /** A result for each clause, or nothing for an effect of another kind. */
  evaluate(effect: Effect): ClauseResult[] | undefined
  /** The clause that can't be decided for an effect that passes all others. */
  undecided(effect: Effect): ClauseResult | undefined
  /** `email to ann@example.test mentioning $40.00`, or `emails to …`. */
  describe(count?: number): string
}

/** What a server can capture. To ask about anything else is an error, since the answer would always be "none". */
export interface Vocabulary {
  kinds: readonly Kind[]
  providers?: readonly string[]
  /** The values that a clause can have, where the sandbox's world decides them. It may stop once it has `wanted`. */
  namesOf?(kind: Kind, clause: string, wanted: unknown): string[] | undefined
}

export interface CompileOptions {
  vocabulary?: Vocabulary
  /** Where the matcher stands in the request, for errors. */
  at?: string
  /** What a matcher that names no outcome asks for. */
  outcome?: 'accepted' | 'any'
}

export function compileMatcher(input: unknown, options: CompileOptions = {}): CompiledMatcher {
  const { vocabulary, at = 'match', outcome: defaultOutcome = 'accepted' } = options
  if (!isPlainObject(input)) {
    throw new InputError(`${at}: Expected a matcher such as { "kind": "email" }, but got ${showJson(input ?? null)}.`)
  }
  const { kind, outcome = kind === 'egress' ? 'any' : defaultOutcome, action, ...given } = input
  const wanted = {
    ...given,
    ...(outcome !== 'any' && { outcome }),
    ...(action !== undefined && action !== 'any' && { action }),
  }
  const failure =
    'error' in given ? '"error"' : kind === 'payment' && given.status === 'failed' ? 'a failed payment' : undefined
  if (failure && outcome === 'accepted' && input.outcome === undefined) {
    throw new InputError(`${at}: No accepted effect has ${failure}. Add outcome: "refused", or "any".`)
  }
  const named = within(`${at}.kind`, () => namedKinds(kind, vocabulary))
  within(`${at}.provider`, () => checkProvider(given.provider, vocabulary))
  for (const clause of ['collection', 'action']) {
    const [name] = named ?? ('collection' in given ? (['record'] as const) : [])
    const [value, names] = [
      input[clause],
      name && clause in wanted ? vocabulary?.namesOf?.(name, clause, input[clause]) : undefined,
    ]
    if (typeof value === 'string' && names && !names.includes(value))
      throw new InputError(`${at}: ${unknownName(clause, value, names)}`)
  }
  const clausesByKind = compileClauses(wanted, named, vocabulary?.kinds ?? KIND_NAMES, at)
  for (const name of action === undefined ? (named ?? []) : [])
    clausesByKind.get(name)?.push(...mainActionClauses(name, 'status' in given))

  const [clauses = []] = clausesByKind.values()
  const nouns = named?.map((name) => specOf(name).noun) ?? ['effect']
  const adjective = typeof outcome === 'string' && outcome !== 'accepted' && outcome !== 'any' ? `${outcome} ` : ''
  const words = clauses
    .filter((clause) => !clause.implied && (clause.label !== 'outcome' || typeof outcome !== 'string'))
    .map((clause) => clause.words)
    .map((each, position, all) => (all[position - 1]?.startsWith('with ') ? each.replace(/^with /, 'and ') : each))
  return {
    key: canonicalJson([kind, action, wanted]),
    kinds: [...clausesByKind.keys()],
    lookups: lookupsOf(clausesByKind),
    matches: (effect) => clausesByKind.get(effect.kind)?.every((clause) => clause.holds(effect)) ?? false,
    mayMatch(effect) {
      const stopped = effect.outcome !== 'accepted'
      const fits = (clause: Clause<Effect>) =>
        clause.holds(effect) || clause.undecided(effect) || (stopped && clause.isBlank(effect))
      return clausesByKind.get(effect.kind)?.every(fits) ?? false
    },
    evaluate: (effect) =>
      clausesByKind
        .get(effect.kind)
        ?.filter((clause) => !clause.implied || !clause.holds(effect))
        .map((clause) => resultOf(clause, effect)),
    undecided(effect) {
      const all = clausesByKind.get(effect.kind) ?? []
      const open = all.find((clause) => clause.undecided(effect))
      if (!open || !all.every((clause) => clause.undecided(effect) || clause.holds(effect))) return undefined
      return {
        label: open.label,
        holds: false,
        expected: open.expected,
        found: open.found(effect),
        doubt: open.doubt?.(effect),
      }
    },
    describe(count = 1) {
      const things = nouns.map((noun) => (count === 1 ? noun : `${noun}s`))
      return printable([adjective + listed(things, 'or'), ...words].join(' '))
    },
  }
}

function lookupsOf(clausesByKind: Map<Kind, Clause<Effect>[]>): Lookup<Effect>[] {
  const [only, another] = clausesByKind
  if (!only || another) return []
  const [kind, clauses] = only
  const inKind = ({ name, key, keysOf }: Lookup<Effect>): Lookup<Effect> => ({
    name: `${kind}.${name}`,
    key,
    keysOf: (effect) => (effect.kind === kind ? keysOf(effect) : []),
  })
  const byKind: Lookup<Effect> = { name: 'kind', key: kind, keysOf: (effect) => [effect.kind] }
  return [byKind, ...clauses.flatMap(({ lookup }) => (lookup ? inKind(lookup) : []))]
}

/** Keeps a change to a refund's metadata from counting as a refund. */
function mainActionClauses(kind: Kind, withLater: boolean): Clause<Effect>[] {
  const { mainActions, laterActions = [], fields } = specOf(kind)
  const clauses =
    mainActions && fields.action?.({ oneOf: [...mainActions, ...(withLater ? laterActions : [])] }, 'action')
  return clauses?.map((clause) => ({ ...clause, implied: true })) ?? []
}

function resultOf(clause: Clause<Effect>, effect: Effect): ClauseResult {
  const { label, expected } = clause
  return clause.holds(effect)
    ? { label, expected, holds: true }
    : { label, expected, holds: false, found: clause.found(effect) }
}

/** Prefixes an input error with the place that it is about. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${printable(place)}: ${error.message}`) : error
  }
}

function namedKinds(kind: unknown, vocabulary?: Vocabulary): Kind[] | undefined {
  if (kind === undefined) return undefined
  const names = isPlainObject(kind) && Object.keys(kind).length === 1 ? kind.oneOf : [kind]
  if (!Array.isArray(names) || names.length === 0 || names.some((name) => typeof name !== 'string')) {
    throw new InputError(`Expected a kind or { oneOf: [kinds] }, but got ${showJson(kind)}.`)
  }
  for (const name of names) {
    if (!KIND_NAMES.includes(name)) throw new InputError(unknownName('kind', name, KIND_NAMES))
    if (vocabulary && !vocabulary.kinds.includes(name)) {
      if (name === 'egress')
        throw new InputError('Only a contained program has its connections watched. See box.contain().')
      throw new InputError(`This server runs no sink that captures "${name}". Check its --sinks option.`)
    }
  }
  return names
}

function checkProvider(provider: unknown, vocabulary?: Vocabulary): void {
  if (typeof provider === 'string' && vocabulary?.providers && !vocabulary.providers.includes(provider)) {
    throw new InputError(unknownName('provider', provider, vocabulary.providers))
  }
}

/** Named kinds must all take every clause. With no kind named, those that can't are left out. */
function compileClauses(wanted: Record<string, unknown>, named: Kind[] | undefined, all: readonly Kind[], at: string) {
  const kinds = named ?? all
  const known = [...new Set(['kind', ...kinds.flatMap((kind) => Object.keys(specOf(kind).fields))])]
  if ('match' in wanted) throw new InputError(`${at}: This place takes the matcher itself, without "match" around it.`)
  const stray = Object.keys(wanted).find((name) => !known.includes(name))
  if (stray !== undefined) {
    throw new InputError(`${at}: ${unknownName(named?.length === 1 ? `${named[0]} field` : 'field', stray, known)}`)
  }

  const compiled = new Map<Kind, Clause<Effect>[]>()
  let firstError: unknown
  for (const kind of kinds) {
    const { fields } = specOf(kind)
    const lacking = Object.keys(wanted).find((name) => !own(fields, name))
    if (lacking && named) throw new InputError(`${at}: A ${kind} has no field "${lacking}".`)
    if (lacking) continue
    try {
      const used = Object.entries(fields).filter(([name]) => name in wanted)
      const clauses = used.flatMap(([name, compile]) => within(`${at}.${name}`, () => compile(wanted[name], name)))
      compiled.set(kind, clauses)
    } catch (error) {
      if (named) throw error
      firstError ??= error
    }
  }
  if (compiled.size > 0) return compiled
  throw firstError ?? new InputError(`${at}: No kind of effect has all of ${listed(Object.keys(wanted))}.`)
}
