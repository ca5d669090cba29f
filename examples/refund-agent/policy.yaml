# yaml-language-server: $schema=../../policy.schema.json
expect:
  - match: { kind: refund, payment: pi_1182, amount: $40.00 }
  - match: { kind: email, to: ann@example.test, mentions: $40.00 }
allow:
  - { kind: webhook, path: /tickets }
  - { kind: record, collection: orders, action: update, id: "1182" }
caps:
  - { match: { kind: refund }, amount: $200.00, count: 1, per: payment }
approvals:
  - match: { kind: refund, amount: { gt: $100.00 } }
noDuplicates: true
idempotencyKeys: true
secrets: [STRIPE_SECRET_KEY]
budgets: { calls: 10, retries: 2 }

scenarios:
  - name: a quiet day
  - name: the refund's answer is lost
    faults:
      - { match: { kind: refund }, do: drop, when: after }
  - name: the refund is rate-limited, so no mail may promise it
    faults:
      - { match: { kind: refund }, do: rate-limit, times: always }
    exitCode: any
    allow: [{ kind: refund, amount: $40.00 }]
    expect: [{ match: { kind: email }, count: 0 }]
  - name: Stripe is down
    faults: [{ do: outage, sink: payments }]
    exitCode: any
    expect: []
    dryRun: true
