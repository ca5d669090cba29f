const GIVEN_NAMES =
  'Ada Amir Bea Chen Dara Elif Finn Hana Igor Jun Kofi Lena Mateo Nia Omar Priya Rosa Sven Tariq Zoë'.split(' ')
const FAMILY_NAMES =
  'Adler Bakker Costa Dubois Eze Fischer García Haddad Ito Jensen Khan Larsen Moreau Novak Okafor Patel'.split(' ')

/** Gives a whole number from 0 up to `below`. */
export type Random = (below: number) => number

/** A small generator (mulberry32), seeded by a hash (FNV-1a) of any text. */
export function randomFrom(seed: string): Random {
  let state = [...seed].reduce(
    (hash, character) => Math.imul(hash ^ (character.codePointAt(0) ?? 0), 16_777_619),
    2_166_136_261,
  )
  return (below) => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below
  }
}

/** The address and the phone number are from ranges that reach nobody. */
export function madeUpPerson(random: Random, position: number): { name: string; email: string; phone: string } {
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T
  const name = `${pick(GIVEN_NAMES)} ${pick(FAMILY_NAMES)}`
  const handle = name
    .normalize('NFD')
    .toLowerCase()
    .replace(' ', '.')
    .replace(/[^a-z.]/g, '')
  const phone = `+1${pick([202, 312, 415, 617, 718])}55501${String(position % 100).padStart(2, '0')}`
  return { name, email: `${handle}${position + 1}@example.test`, phone }
}
