// HAR, as browsers and proxies save it.
import { parseInput, tryParseJson } from '@sinkbox/core'
import * as z from 'zod'
import { bodyIn, type Exchange } from '../traffic/exchange.ts'

const pairs = z.array(z.object({ name: z.string(), value: z.string().nullish() })).nullish()
const content = z
  .object({ mimeType: z.string().nullish(), text: z.string().nullish(), encoding: z.string().nullish(), params: pairs })
  .nullish()

const harSchema = z.object({
  log: z.object({
    entries: z.array(
      z.object({
        startedDateTime: z.string().nullish(),
        request: z.object({ method: z.string(), url: z.string(), headers: pairs, postData: content }),
        response: z.object({ status: z.number(), headers: pairs, content }).nullish(),
      }),
    ),
  }),
})

const textIn = (given: z.output<typeof content>) =>
  (given?.encoding === 'base64' ? Buffer.from(given.text ?? '', 'base64').toString() : (given?.text ?? '')).replace(
    /^\ufeff/,
    '',
  )

const fieldsIn = (given: z.output<typeof pairs>) =>
  Object.fromEntries((given ?? []).map(({ name, value }) => [name.toLowerCase(), value ?? '']))

export function exchangesOfHar(data: unknown): Exchange[] {
  return parseInput(harSchema, data).log.entries.flatMap(({ startedDateTime, request, response }): Exchange[] => {
    if (!response || !URL.canParse(request.url)) return []
    const { origin, pathname, search } = new URL(request.url)
    const { postData } = request
    const form =
      postData?.params?.length && (!postData.text || postData.mimeType?.includes('multipart'))
        ? postData.params
        : undefined
    const text = form
      ? String(new URLSearchParams(form.map(({ name, value }): [string, string] => [name, value ?? ''])))
      : textIn(postData)
    const headers = fieldsIn(response.headers)
    const replyText = textIn(response.content)
    const reply = tryParseJson(replyText, 100)
    return [
      {
        origin,
        method: request.method.toUpperCase(),
        path: pathname,
        query: search.slice(1),
        at: Date.parse(headers.date ?? startedDateTime ?? ''),
        requestHeaders: fieldsIn(request.headers),
        ...bodyIn(text, form ? 'urlencoded' : (postData?.mimeType ?? '')),
        status: response.status,
        headers,
        reply,
        isOtherContent:
          reply === undefined &&
          (replyText !== '' || /html|css|script|image|font/.test(response.content?.mimeType ?? '')),
      },
    ]
  })
}
