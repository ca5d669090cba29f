// Reads an answer in any of the three formats, whole or event by event.
import { isPlainObject, type JsonObject, valueAt } from '@sinkbox/core'
import type { TokenUsage } from '@sinkbox/kinds'
import { listAt, textAt } from './prompts.ts'

function countAt(usage: JsonObject, ...paths: string[]): number | undefined {
  const count = paths.map((path) => valueAt(usage, path)).find((each) => each !== undefined && each !== null)
  return typeof count === 'number' && count >= 0 ? count : undefined
}

/** OpenAI counts cached tokens within the input, and Anthropic apart from it. */
function usageOf(usage: JsonObject, hasOutput: boolean): TokenUsage | undefined {
  const input = countAt(usage, 'prompt_tokens', 'input_tokens')
  const output = countAt(usage, 'completion_tokens', 'output_tokens') ?? (hasOutput ? undefined : 0)
  if (input === undefined || output === undefined) return undefined
  const within = Math.min(
    countAt(usage, 'prompt_tokens_details.cached_tokens', 'input_tokens_details.cached_tokens') ?? 0,
    input,
  )
  // Some compatible APIs count reasoning only in the total.
  const beyond = Math.max((countAt(usage, 'total_tokens') ?? 0) - input - output, 0)
  return {
    input: input - within,
    cacheRead: within + (countAt(usage, 'cache_read_input_tokens') ?? 0),
    cacheWrite: countAt(usage, 'cache_creation_input_tokens') ?? 0,
    output: output + beyond,
  }
}

/** Anthropic leaves the steps that are no message, such as a compaction, out of its top-level counts. */
function totalOf(usage: JsonObject, hasOutput: boolean): TokenUsage | undefined {
  const steps = listAt(usage, 'iterations').filter(({ type }) => type !== 'message')
  const parts = [usage, ...steps].map((each) => usageOf(each, hasOutput))
  if (!parts.every((part) => part !== undefined)) return undefined
  const sum = (name: keyof TokenUsage) => parts.reduce((total, part) => total + part[name], 0)
  return { input: sum('input'), cacheRead: sum('cacheRead'), cacheWrite: sum('cacheWrite'), output: sum('output') }
}

function textsOfWhole(body: unknown): (string | undefined)[] {
  const blocks = [...listAt(body, 'content'), ...listAt(body, 'output').flatMap((item) => listAt(item, 'content'))]
  return [
    ...listAt(body, 'choices').map((choice) => textAt(choice, 'message.content') ?? textAt(choice, 'text')),
    ...blocks.map((block) => textAt(block, 'text')),
  ]
}

function textsOfEvent(event: unknown): (string | undefined)[] {
  return [
    ...listAt(event, 'choices').map((choice) => textAt(choice, 'delta.content') ?? textAt(choice, 'text')),
    textAt(event, 'type') === 'response.output_text.delta' ? textAt(event, 'delta') : textAt(event, 'delta.text'),
  ]
}

export class Answer {
  reply = ''
  #reported: JsonObject = {}
  /** Anthropic's first event has a count too, which is only the start. */
  #isFinal = false

  /** An embedding has no output. */
  constructor(private readonly hasOutput: boolean) {}

  get usage(): TokenUsage | undefined {
    return this.#isFinal ? totalOf(this.#reported, this.hasOutput) : undefined
  }

  readWhole(body: unknown): void {
    this.reply = textsOfWhole(body).join('')
    this.#note(valueAt(body, 'usage'), !['queued', 'in_progress'].includes(textAt(body, 'status') ?? ''))
  }

  readEvent(event: unknown): void {
    this.reply += textsOfEvent(event).join('')
    const type = textAt(event, 'type') ?? ''
    this.#note(valueAt(event, 'message.usage'), false)
    this.#note(valueAt(event, 'response.usage'), /^response\.(?:completed|incomplete|failed)$/.test(type))
    this.#note(valueAt(event, 'usage'), true)
  }

  /** Counts are cumulative, so a later one takes the place of an earlier. */
  #note(usage: unknown, isFinal: boolean): void {
    if (!isPlainObject(usage)) return
    const given = Object.entries(usage).filter(([, count]) => count !== null)
    this.#reported = { ...this.#reported, ...(Object.fromEntries(given) as JsonObject) }
    this.#isFinal = isFinal
  }
}
