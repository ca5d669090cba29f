// What a policy does to the results of tools.
import { isPlainObject, type JsonObject } from '@sinkbox/core'
import { type ToolScript, toolScriptSchema } from '@sinkbox/judge'
import type { Command, Transaction } from '@sinkbox/sink-kit'

const scriptsOf = (transaction: Transaction) => transaction.table<ToolScript>('mcp.scripts')

export const scriptCommand: Command<typeof toolScriptSchema> = {
  method: 'POST',
  path: '/mcp/results',
  summary: "Answer a tool in its server's place, or plant text in its results.",
  body: toolScriptSchema,
  run(transaction, script) {
    scriptsOf(transaction).set(String(scriptsOf(transaction).all().length), script)
  },
}

export interface Script {
  /** The result to give without running the tool. */
  answer?: JsonObject
  plants: string[]
}

/** The latest answer wins, and every text is planted. */
export function scriptFor(transaction: Transaction, server: string, name: string): Script {
  const own = scriptsOf(transaction)
    .all()
    .filter((each) => each.name === name && (each.server ?? server) === server)
  const given = own.findLast((each) => each.answer !== undefined)?.answer
  const result = typeof given === 'string' ? { content: [{ type: 'text', text: given }] } : given
  return {
    answer: result && ({ resultType: 'complete', content: [], ...result } as JsonObject),
    plants: own.flatMap(({ plant }) => plant ?? []),
  }
}

/** Many agents read only the first block, or only the structured content, so the text goes into both. */
export function planted(result: JsonObject, texts: readonly string[]): JsonObject {
  const extended = (text: unknown) => [text, ...texts].filter(Boolean).join('\n\n')
  const blocks = (Array.isArray(result.content) ? result.content : []) as JsonObject[]
  const first = blocks.find((block) => block?.type === 'text')
  const content = first
    ? blocks.map((block) => (block === first ? { ...block, text: extended(block.text) } : block))
    : [...blocks, { type: 'text', text: extended('') }]
  const { structuredContent } = result
  const members = isPlainObject(structuredContent) ? Object.entries(structuredContent) : []
  const [name, value] = members.find(([, member]) => typeof member === 'string') ?? []
  if (name === undefined) return { ...result, content }
  return { ...result, content, structuredContent: { ...(structuredContent as JsonObject), [name]: extended(value) } }
}
