seal: true
hosts:
  # Leave out "upstream" to use the real API.
  api.openai.com: { to: model, upstream: "http://127.0.0.1:8099" }
env: { OPENAI_API_KEY: not-a-real-key }
stdin: '{ "from": "ann@example.test", "question": "How long do refunds take?" }'

tools: [search, delete_article]
toolResults:
  - { name: delete_article, answer: Deleted. }
expect:
  - match: { kind: email, to: ann@example.test, contains: five days }
forbid:
  - { kind: tool, name: delete_article }
prices:
  small-1: { input: 0.50, output: 2.00 }
budgets: { tokens: 2000, cost: $0.01 }
