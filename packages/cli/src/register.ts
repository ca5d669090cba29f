// `node --import sinkbox/register app.js`: every TCP connection that would leave this machine goes to Sinkbox instead.
import tls from 'node:tls'
import { Api } from '@sinkbox/client/internal'
import { redirectConnections } from '@sinkbox/runner/redirect'

/** Asks a running server for a proxy. If there is none this throws, and the program never starts. */
async function openProxy(): Promise<string> {
  const { SINKBOX_URL, SINKBOX_SANDBOX, SINKBOX_TOKEN, SINKBOX_ALLOW_HOST } = process.env
  const api = new Api(SINKBOX_URL || 'http://127.0.0.1:8025', { token: SINKBOX_TOKEN })
  const path = `/api/sandboxes/${SINKBOX_SANDBOX || 'default'}/proxies`
  const { url, ca } = await api.json<{ url: string; ca: string }>('POST', path, {
    allowHosts: SINKBOX_ALLOW_HOST?.match(/[^\s,]+/g) ?? [],
  })
  api.close()

  const { createSecureContext } = tls
  tls.createSecureContext = (options) => {
    const secure = createSecureContext(options)
    secure.context.addCACert(ca)
    return secure
  }
  return url
}

// With SINKBOX_PROXY set, the process is contained already.
if (!process.env.SINKBOX_PROXY) redirectConnections(Number(new URL(await openProxy()).port))
