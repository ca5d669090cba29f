// What the verbs in a name say that a call does.
import { wordsIn } from './names.ts'

const REMOVES = /^(?:delete|remove|destroy|erase|purge|wipe)$/
const CHANGES =
  /^(?:create|add|insert|upsert|set|edit|modify|cancel|void|send|resend|reset|revoke|logout|unsubscribe|approve|reject|enable|disable|activate|deactivate|execute|pay)$/
/** These are nouns too, as in `get_refund`. */
const MAY_CHANGE = /^(?:update|refund|close|merge|archive|publish|transfer|charge|trigger|move|sync|start|stop)$/
const READS = /^(?:get|list|read|fetch|retrieve|show|search|find|lookup|check|count|describe|download)$/

/** Whether any word can only mean a change, as in `list_delete`. */
export const namesChange = (name: string) => wordsIn(name).some((word) => REMOVES.test(word) || CHANGES.test(word))

/** What the first verb of a name such as `voidOrder` or `lead.delete` means, if it has one. */
export function verbOf(name: string): 'read' | 'change' | 'removal' | undefined {
  for (const word of wordsIn(name)) {
    if (READS.test(word)) return 'read'
    if (REMOVES.test(word)) return 'removal'
    if (CHANGES.test(word) || MAY_CHANGE.test(word)) return 'change'
  }
  return undefined
}

export const saysChange = (name: string) => (verbOf(name) ?? 'read') !== 'read'
