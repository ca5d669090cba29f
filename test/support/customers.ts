export const FIVE = {
  customers: [...'abcde'].map((name, n) => ({
    id: `cus_${name}`,
    name,
    email: `${name}@Example.test`,
    metadata: { tier: n < 2 ? 'gold' : 'free' },
  })),
}
