import cldr from './cldr.json' with { type: 'json' }

/** How each currency is written, from Unicode CLDR. `scripts/currency-data.ts` writes the file. */
export const CURRENCIES: Record<string, { symbols: string[]; name: string }> = cldr

// Minor units follow Stripe, so `{ minor }` always equals a Stripe `amount`. That gives ISK two decimals and MGA none.
const NO_DECIMALS = new Set('bif clp djf gnf jpy kmf krw mga pyg rwf ugx vnd vuv xaf xof xpf'.split(' '))
const THREE_DECIMALS = new Set('bhd iqd jod kwd lyd omr tnd'.split(' '))

export function isCurrency(code: string): boolean {
  return Object.hasOwn(CURRENCIES, code)
}

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.has(currency)) return 0
  return THREE_DECIMALS.has(currency) ? 3 : 2
}
