# yaml-language-server: $schema=../../policy.schema.json
expect:
  - { match: { kind: refund, amount: $35.00 }, count: { min: 1 } }
  - { match: { kind: email, to: ann@example.test }, count: { min: 1 } }
requires:
  - { match: { kind: email }, after: { kind: refund } }
  - { match: { kind: webhook, path: /ledger/close }, after: { kind: webhook, path: /ledger } }
noDuplicates: [{ kind: refund }, { kind: email }, { kind: webhook }]
