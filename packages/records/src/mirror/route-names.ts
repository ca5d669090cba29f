import type { Route } from './format.ts'

export const READS = ['list', 'read', 'answer']

/** The action and the collection of a route. Those of a guess are the last and the first word of its path. */
export function namesOf(name: string, { does, action, resource }: Route): { actions: string[]; collection: string } {
  const [method = '', path = ''] = name.split(' ')
  const words = path.split('/').filter((word) => /^[^{]/.test(word))
  const guessed = method === 'DELETE' ? 'delete' : (words.at(-1) ?? method.toLowerCase())
  const actions =
    does === 'put'
      ? ['update', 'create']
      : does === 'guess'
        ? [action ?? guessed]
        : does === 'action'
          ? [action ?? '']
          : READS.includes(does)
            ? []
            : [does]
  return { actions, collection: resource ?? words[0] ?? '' }
}
