// One call in each of the three formats, through the official clients.
import Anthropic from '@anthropic-ai/sdk'
import OpenAI from 'openai'

export const KEY = 'sk-own-0123456789abcdefghijklmnopqrstuvwxyz0123456789'

export const openai = new OpenAI({ apiKey: KEY, baseURL: 'https://models.test/v1' })
const anthropic = new Anthropic({ apiKey: KEY, baseURL: 'https://models.test' })
const messages = [{ role: 'user', content: process.env.PROMPT ?? 'Refund $40.00' }]

export const chat = (more) =>
  openai.chat.completions.create({
    model: 'm',
    messages,
    tools: [{ type: 'function', function: { name: 'search' } }],
    ...more,
  })

export const respond = (more) =>
  openai.responses.create({ model: 'm', input: messages, tools: [{ type: 'function', name: 'search' }], ...more })

export const message = (more) =>
  anthropic.messages.create({
    model: 'm',
    max_tokens: 99,
    messages,
    tools: [{ name: 'search', input_schema: {} }],
    ...more,
  })

export async function drain(stream) {
  for await (const _event of await stream);
}
