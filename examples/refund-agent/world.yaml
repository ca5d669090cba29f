payments:
  - id: pi_1182
    amount: $100.00
mirrors:
  shop: shop.mirror.json
mirrorRows:
  shop:
    orders:
      - { id: "1182", item: Desk lamp, status: delivered }
