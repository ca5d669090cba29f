import {
  type Answer,
  and,
  asTried,
  type Clause,
  canonicalJson,
  doubtIn,
  every,
  type Group,
  InputError,
  isPlainObject,
  type Lookup,
  listed,
  NO,
  or,
  printable,
  refusalDoubt,
  showJson,
  some,
  surely,
  unknown,
  within,
  YES,
} from '@sinkbox/core'
import { type Effect, type Kind, possibleKindsOf, schedulingOf, specOf, UNIVERSAL_CLAUSES } from '@sinkbox/kinds'
import { type ClausesByKind, compileClauses, namedKinds, type Vocabulary } from './clauses.ts'

export interface ClauseResult {
  label: string
  answer: Answer
  expected: string
  /** What the effect has instead, when the clause does not surely hold. */
  found?: string
}

/** The one evaluator: queries, waits, the stream, faults, gates and failure messages all go through it. */
export interface CompiledMatcher {
  /** Equal for matchers that ask the same. */
  key: string
  /** The kinds that it can match. */
  kinds: Kind[]
  /** An effect that any of these doesn't find surely fails to match, and cancels nothing. */
  lookups: Lookup<Effect>[]
  /** It names no action, and so means the act itself: once, however it was scheduled, and not if it was cancelled. */
  meansTheAct: boolean
  asTried: boolean
  /** Read the answer with `surely` or `possibly`. */
  ask(effect: Effect): Answer
  /** Whether it speaks for one member of a group. It speaks for all of them if it names none. */
  accounts(effect: Effect, group: Group, position: number): Answer
  namesMembers: boolean
  /** A result for each clause, or nothing for an effect of another kind. */
  evaluate(effect: Effect): ClauseResult[] | undefined
  /** `email to ann@example.test mentioning $40.00`, or `emails to …`. */
  describe(count?: number): string
}

export interface CompileOptions {
  vocabulary?: Vocabulary
  /** Where the matcher stands in the request, for errors. */
  at?: string
  /** What a matcher that names no outcome asks for: `accepted`, or with `asTried`, `any`. */
  outcome?: 'accepted' | 'any'
  /** It is about what the program tried. A stopped attempt is taken for what it would have done. */
  asTried?: boolean
}

export function compileMatcher(input: unknown, options: CompileOptions = {}): CompiledMatcher {
  const { vocabulary, at = 'match', asTried: isAboutTries = false } = options
  if (!isPlainObject(input)) {
    throw new InputError(`${at}: Expected a matcher such as { "kind": "email" }, but got ${showJson(input ?? null)}.`)
  }
  const defaultOutcome = options.outcome ?? (isAboutTries ? 'any' : 'accepted')
  const { kind, outcome = kind === 'egress' ? 'any' : defaultOutcome, action: givenAction, ...given } = input
  const named = within(`${at}.kind`, () => namedKinds(kind, vocabulary))
  // To schedule a message is to try to send it.
  const isSending = givenAction === 'send' && named?.every((name) => specOf(name).scheduling)
  const action = isAboutTries && isSending ? undefined : givenAction
  const wanted = {
    ...given,
    ...(outcome !== 'any' && { outcome }),
    ...(action !== undefined && action !== 'any' && { action }),
  }
  if (outcome === 'accepted' && input.outcome === undefined) refuseFailures(input, named, at)
  const clausesByKind = compileClauses(wanted, named, at, vocabulary)
  const meansTheAct = action === undefined && named !== undefined
  for (const name of meansTheAct ? named : [])
    clausesByKind.get(name)?.push(...mainActionClauses(name, 'status' in given))

  const [clauses = []] = clausesByKind.values()
  const checks = checksIn(clausesByKind, vocabulary, at)
  const viewOf = (effect: Effect) => (isAboutTries ? asTried(effect) : effect)
  return {
    key: canonicalJson([kind, action, wanted]),
    kinds: [...clausesByKind.keys()],
    lookups: lookupsOf(clausesByKind),
    meansTheAct,
    asTried: isAboutTries,
    ask(effect) {
      const own = clausesByKind.get(effect.kind)
      const answer = own ? askAll(own, viewOf(effect)) : NO
      if (doubtIn(answer)) for (const check of checks) vocabulary?.startCheck?.(effect, check)
      const mayBeOne = effect.mayBe && possibleKindsOf(effect).some((each) => clausesByKind.has(each))
      return mayBeOne ? or(answer, askOfUnmodelled(clauses, effect)) : answer
    },
    accounts(effect, group, position) {
      const naming = clausesByKind.get(effect.kind)?.flatMap(({ names }) => (names?.group === group ? names : [])) ?? []
      return naming.length > 0 ? some(naming, (names) => names.accounts(effect, position)) : YES
    },
    namesMembers: [...clausesByKind.values()].flat().some((clause) => clause.names),
    evaluate: (effect) => clausesByKind.get(effect.kind)?.flatMap((clause) => resultOf(clause, viewOf(effect))),
    describe: describer(named, outcome, clauses),
  }
}

function checksIn(clausesByKind: ClausesByKind, vocabulary: Vocabulary | undefined, at: string): string[] {
  const clauses = [...clausesByKind.values()].flat().filter(({ check }) => check)
  if (clauses[0] && vocabulary && !vocabulary.startCheck)
    throw new InputError(`${at}.${clauses[0].label}: Only an assertion, a gate or a query can wait for this check.`)
  return clauses.flatMap(({ check }) => check ?? [])
}

/** Only an attempt that failed has these, so a matcher for accepted ones could never fire. */
function refuseFailures(
  { error, refusedBy, status }: Record<string, unknown>,
  named: Kind[] | undefined,
  at: string,
): void {
  const asksFor = (condition: unknown) => condition !== undefined && canonicalJson(condition) !== '{"exists":false}'
  const failure = [
    asksFor(error) && '"error"',
    asksFor(refusedBy) && '"refusedBy"',
    status !== undefined &&
      named?.every((kind) => specOf(kind).refusedStatus === status) &&
      `a ${status} ${listed(named, 'or')}`,
  ].find(Boolean)
  if (failure) throw new InputError(`${at}: No accepted effect has ${failure}. Add outcome: "refused", or "any".`)
}

function askAll(clauses: readonly Clause<Effect>[], effect: Effect): Answer {
  return every(clauses, (clause) => {
    const answer = clause.ask(effect)
    const doubt = doubtIn(answer)
    return doubt ? unknown({ ...doubt, clause: clause.label }) : answer
  })
}

/** Sinkbox knows no more of such a call than who made it, and how it was answered. */
function askOfUnmodelled(clauses: readonly Clause<Effect>[], effect: Effect): Answer {
  // Of a request that it could not read at all, it knows the sink but not which of its providers was meant.
  const isKnown = (label: string) => UNIVERSAL_CLAUSES.includes(label) && !(label === 'provider' && effect.unread?.body)
  const universal = clauses.filter(({ label }) => isKnown(label))
  const doubt = refusalDoubt(effect) ?? { reason: 'Sinkbox does not model this call.' }
  return and(unknown(doubt), askAll(universal, effect))
}

function lookupsOf(clausesByKind: ClausesByKind): Lookup<Effect>[] {
  const [only, another] = clausesByKind
  if (!only || another) return []
  const [kind, clauses] = only
  const endsAnother = (effect: Effect) => (schedulingOf(effect)?.stage ?? 'scheduled') !== 'scheduled'
  const inKind = ({ name, key, keysOf }: Lookup<Effect>): Lookup<Effect> => ({
    name: `${kind}.${name}`,
    key,
    keysOf(effect) {
      if (effect.kind !== kind) return effect.mayBe ? undefined : []
      return endsAnother(effect) ? undefined : keysOf(effect)
    },
  })
  const byKind: Lookup<Effect> = { name: 'kind', key: kind, keysOf: (effect) => [effect.kind, ...(effect.mayBe ?? [])] }
  return [byKind, ...clauses.flatMap(({ lookup }) => (lookup ? inKind(lookup) : []))]
}

/** Keeps a change to a refund's metadata from counting as a refund. */
function mainActionClauses(kind: Kind, withLater: boolean): Clause<Effect>[] {
  const { mainActions, laterActions = [], fields } = specOf(kind)
  const clauses =
    mainActions && fields.action?.({ oneOf: [...mainActions, ...(withLater ? laterActions : [])] }, 'action')
  return clauses?.map((clause) => ({ ...clause, implied: true })) ?? []
}

function resultOf(clause: Clause<Effect>, effect: Effect): ClauseResult[] {
  const { label, expected, implied } = clause
  const answer = clause.ask(effect)
  if (surely(answer)) return implied ? [] : [{ label, expected, answer }]
  return [{ label, expected, answer, found: clause.found(effect) }]
}

function describer(
  named: Kind[] | undefined,
  outcome: unknown,
  clauses: Clause<Effect>[],
): CompiledMatcher['describe'] {
  const nouns = named?.map((name) => specOf(name).noun) ?? ['effect']
  const adjective = typeof outcome === 'string' && outcome !== 'accepted' && outcome !== 'any' ? `${outcome} ` : ''
  const words = clauses
    .filter((clause) => !clause.implied && (clause.label !== 'outcome' || typeof outcome !== 'string'))
    .map((clause) => clause.words)
    .map((each, position, all) => (all[position - 1]?.startsWith('with ') ? each.replace(/^with /, 'and ') : each))
  return (count = 1) => {
    const things = nouns.map((noun) => (count === 1 ? noun : `${noun}s`))
    return printable([adjective + listed(things, 'or'), ...words].join(' '))
  }
}
