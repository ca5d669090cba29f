import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A loopback server in the app's place. `handle` may return `{ status, headers, body }`, or `'drop'`. */
export async function startApp(handle = (_request) => ({})) {
  const requests = []
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url, headers: incoming.headers, body: await text(incoming) }
    requests.push(request)
    const answer = (await handle(request)) ?? {}
    if (answer === 'drop') response.destroy()
    else response.writeHead(answer.status ?? 200, answer.headers).end(answer.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}
