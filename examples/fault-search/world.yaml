payments:
  - { id: pi_1182, amount: $100.00 }
records:
  orders:
    - { id: "1182", status: delivered }
