import { type HttpHead, hostOf, lazy } from '@sinkbox/core'
import type { HttpSink } from '@sinkbox/sink-kit'
import type { MailProvider } from './mail-api.ts'
import { PROVIDERS, SES_MOUNT } from './providers.ts'

const loadServe = lazy(() => import('./serve.ts'))
const byHost = (host: string) => PROVIDERS.find(({ hosts }) => hosts.test(host))
const byPath = ({ path }: HttpHead) => PROVIDERS.find(({ paths }) => paths.test(path))
const byCredential = (head: HttpHead) => PROVIDERS.find(({ credentialOf }) => credentialOf(head) !== undefined)

/** The last is for a request through the proxy whose Host header names another host than it connected to. */
const providerOf = (head: HttpHead) =>
  (byHost(hostOf(head)) ?? byPath(head) ?? byCredential(head) ?? PROVIDERS[0]) as MailProvider

/** The mail sink's share of the capture port. */
export const mailApis: HttpSink = {
  claims: (head) =>
    SES_MOUNT.test(head.path) ? 'by its own address' : byCredential(head) ? 'by credential' : byPath(head) && 'by path',
  servesHost: (host) => byHost(host) !== undefined,
  // With the key of another provider, the refusal still belongs in that key's sandbox.
  keyOf: (head) =>
    /[0-9a-f]{32}$/.exec(SES_MOUNT.exec(head.path)?.[0] ?? byCredential(head)?.credentialOf(head) ?? '')?.[0],
  routedBy: 'recipients',
  decode: async (request, limits) => (await loadServe()).apiAttempt(providerOf(request), request, limits),
  readdress(head, { provider, error }) {
    if (error?.code === 'unauthorized') return { ...head, headers: { ...head.headers, 'x-postmark-server-token': '' } }
    const wasTest = provider === 'postmark' && error?.code === 'test_mode'
    const { standIn } = PROVIDERS.find(({ name }) => name === provider) ?? {}
    return {
      ...head,
      headers: { ...head.headers, ...(wasTest ? { 'x-postmark-server-token': 'POSTMARK_API_TEST' } : standIn) },
    }
  },
}
