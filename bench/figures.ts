// Takes samples in turn, and prints medians, spreads and ratios.

export type Samples = Record<string, number[]>

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  const place = (sorted.length - 1) * share
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place))
  return below + (above - below) * (place % 1)
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** The median time of so many calls, one after another. */
export async function medianMs(calls: number, work: () => Promise<unknown>): Promise<number> {
  const times = []
  while (times.length < calls) times.push(await timed(work))
  return quantile(times, 0.5)
}

/** Each contender gives one sample a round, and the order turns. The first round is a warm-up, and is dropped. */
export async function interleaved<C extends { name: string }>(
  contenders: C[],
  rounds: number,
  sample: (contender: C) => Promise<number>,
): Promise<Samples> {
  const samples: Samples = Object.fromEntries(contenders.map(({ name }) => [name, []]))
  for (let round = 0; round <= rounds; round++) {
    const turn = round % contenders.length
    for (const contender of [...contenders.slice(turn), ...contenders.slice(0, turn)]) {
      const value = await sample(contender)
      if (round > 0) samples[contender.name]?.push(value)
    }
  }
  return samples
}

/** The median of `over`, divided by that of `under`. */
export type Ratio = [over: string, under: string]

const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en')

export function report(title: string, unit: string, samples: Samples, ratios: Ratio[]): void {
  console.log(`\n${title}`)
  for (const [name, values] of Object.entries(samples)) {
    const [median, least, most] = [0.5, 0, 1].map((share) => rounded(quantile(values, share)))
    const spread = values.length > 1 ? `${least} to ${most}, in ${values.length} rounds` : 'one reading'
    console.log(`  ${name.padEnd(32)} ${median?.padStart(8)} ${unit}  (${spread})`)
  }
  for (const [over, under] of ratios) {
    if (!samples[over] || !samples[under]) continue
    const ratio = quantile(samples[over], 0.5) / quantile(samples[under], 0.5)
    console.log(`  → ${over} / ${under} = ${rounded(ratio)}`)
  }
}
