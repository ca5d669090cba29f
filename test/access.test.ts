import { once } from 'node:events'
import { get } from 'node:http'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { WebSocket } from 'ws'

const statusOf = async (url, headers) => (await once(get(url, { headers }), 'response'))[0].resume().statusCode

function upgradeOf(url, headers) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/stream`, { headers })
  return once(socket, 'open').then(
    () => void socket.close() ?? 200,
    ({ message }) => Number(/\d{3}/.exec(message)),
  )
}

test.for([
  [{ origin: 'https://evil.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ host: 'evil.test' }, 403],
  [{ host: 'evil.test', origin: 'http://evil.test' }, 403],
  [{ host: 'localhost:9', origin: 'http://localhost:9' }, 200],
])('the API and the websocket answer %j with %i', async ([headers, status], { sinkbox }) => {
  expect([await statusOf(`${sinkbox.url}/api/sandboxes`, headers), await upgradeOf(sinkbox.url, headers)]).toEqual([
    status,
    status,
  ])
})
