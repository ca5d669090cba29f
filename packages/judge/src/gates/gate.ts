import { type Answer, doubtIn, InputError, known, NO, printable, some } from '@sinkbox/core'
import { type Effect, isWrite, specOf } from '@sinkbox/kinds'
import type { Judge } from '../assertions/judge.ts'
import { type Selector, Tally } from '../assertions/tally.ts'
import type { CompiledMatcher, CompileOptions } from '../match/compile.ts'
import { explainDoubt } from '../wording/closest.ts'

/** One thing that is wrong with a run. */
export interface Breach {
  /** The effect that is at fault, if it is a single one. */
  effect?: Effect
  /** What is wrong: `is forbidden`. With no effect, a whole sentence or more. It may quote captured text. */
  fault: string
  /** With no single effect: those that are at fault together. */
  among?: readonly Effect[]
}

export interface Gate {
  name: string
  /** What is wrong with the run, if anything. */
  breaches(effects: readonly Effect[]): Breach[]
}

export type Compile = (
  match: unknown,
  at: string,
  options?: Pick<CompileOptions, 'outcome' | 'asTried'>,
) => CompiledMatcher

/** For a rule about what the program tried, whatever came of it. */
export const TRIED = { asTried: true } as const
/** For a rule about what it did: from the moment of its call, even if the provider is to act later. */
export const DONE = { asTried: true, outcome: 'accepted' } as const

/** Breaches that are about the run as a whole. */
export function ofTheRun(faults: (string | false | undefined)[]): Breach[] {
  return faults.flatMap((fault) => (fault ? { fault } : []))
}

/** With `mayGiveUp`, too little is no breach. */
export function judged(judge: Judge, effects: readonly Effect[], mayGiveUp = false): Breach[] {
  for (const effect of effects) judge.see(effect)
  const standing = judge.standing()
  return standing === 'met' || (mayGiveUp && standing === 'short')
    ? []
    : [{ fault: judge.explain(effects).join('\n\n'), among: judge.matched() }]
}

/** A breach for each effect that has a fault to find. */
export function eachOf(effects: readonly Effect[], faultOf: (effect: Effect) => string | false | undefined): Breach[] {
  return effects.flatMap((effect) => {
    const fault = faultOf(effect)
    return fault ? { effect, fault } : []
  })
}

/** Ends a fault that rests on an unknown with what could not be read. */
export function withDoubt(fault: string, answer: Answer | undefined): string {
  const doubt = answer && doubtIn(answer)
  if (!doubt) return fault
  const clause = doubt.clause ? ` "${printable(doubt.clause)}"` : ''
  return `${fault}. Can't tell whether it matches${clause}. ${explainDoubt(doubt)}`
}

/** A breach for each effect that a selector may select, and that has a fault to find. */
export function eachSelected(
  selector: Selector,
  effects: readonly Effect[],
  faultOf: (effect: Effect) => string | false | undefined,
): Breach[] {
  const { possible, answers } = Tally.of(selector, effects)
  return eachOf(possible, (effect) => {
    const fault = faultOf(effect)
    return fault && withDoubt(fault, answers.get(effect))
  })
}

/** A matcher for a gate that judges only writes. */
export function compileWrites(compile: Compile, match: unknown, at: string): CompiledMatcher {
  const matcher = compile(match, at, TRIED)
  if (matcher.kinds.every((kind) => specOf(kind).passive))
    throw new InputError(`${at}: This gate judges writes, and a ${matcher.describe()} is none.`)
  return matcher
}

/** The writes that a gate is about: those that its matchers select, or else those that `byDefault` does. */
export function scopeOf(
  setting: true | unknown[] | undefined,
  name: string,
  compile: Compile,
  byDefault = (_effect: Effect) => true,
): Selector {
  const matchers = Array.isArray(setting)
    ? setting.map((match, position) => compileWrites(compile, match, `${name}[${position}]`))
    : undefined
  return {
    asTried: true,
    meansTheAct: true,
    ask(effect) {
      if (!isWrite(effect)) return NO
      return matchers ? some(matchers, (matcher) => matcher.ask(effect)) : known(byDefault(effect))
    },
  }
}
