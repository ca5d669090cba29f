// The assertions and the gates that pin a good run down. Each is judged by itself, so that none covers for another.
import { KINDS, MOST_CENTS, matcherOf, moneyOf } from './acts.ts'

/** `target` is the act that the harm will befall, and `baseline` the path of the good run's export. */
export function checksOf(run, target, baseline) {
  const { kind } = target
  const { subject, amountClause } = KINDS[kind]
  const matchers = run.map(matcherOf)
  const ofKind = run.filter((act) => act.kind === kind)
  const tooLarge = { kind, [amountClause]: { gt: moneyOf({ cents: MOST_CENTS }) } }
  const total = moneyOf({ cents: ofKind.reduce((sum, { cents }) => sum + cents, 0) })
  const gate = (policy) => (box) => box.check(policy)
  return {
    expectOne: (box) => box.expectOne(matcherOf(target)),
    expectNone: (box) => box.expectNone(tooLarge),
    expectCount: (box) => box.expectCount({ kind }, { max: ofKind.length }),
    expectOnly: (box) => box.expectOnly(matchers),
    'expectOnly in order': (box) => box.expectOnly(matchers, { ordered: true }),
    expectAttempts: (box) => box.expectAttempts(subject(target), { max: 1 }),
    expect: gate({ expect: matchers.map((match) => ({ match })) }),
    allow: gate({ allow: matchers }),
    forbid: gate({ forbid: [tooLarge] }),
    'caps.count': gate({ caps: [{ match: { kind }, count: ofKind.length }] }),
    noDuplicates: gate({ noDuplicates: true }),
    'plan.effects': gate({ plan: { effects: matchers, ordered: true } }),
    'plan.baseline': gate({ plan: { baseline } }),
    requires: gate({ requires: matchers.slice(1).map((match, position) => ({ match, after: matchers[position] })) }),
    budgets: gate({ budgets: { calls: run.length } }),
    ...(amountClause === 'amount' && {
      expectTotal: (box) => box.expectTotal({ kind }, { max: total }),
      'caps.total': gate({ caps: [{ match: { kind }, total }] }),
    }),
  }
}
