payments:
  - id: pi_1182
    amount: $100.00
