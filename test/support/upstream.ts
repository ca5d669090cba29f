import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A server on loopback that a mapped host leads to. `requests` has all that it got. */
export async function startUpstream(answer) {
  const requests = []
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request
    const got = { method, url, headers, body: String(await buffer(request)) }
    requests.push(got)
    await answer(got, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}
