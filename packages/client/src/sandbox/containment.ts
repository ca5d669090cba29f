import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { fileURLToPath } from 'node:url'

const LOOPBACK = 'localhost,127.0.0.1,::1'
/** Each of these replaces a program's list of authorities, where Node's own variable only adds to it. */
const TRUST_VARIABLES = ['SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'AWS_CA_BUNDLE', 'GIT_SSL_CAINFO']

/** What was trusted before stays trusted, so that allowed hosts still verify. */
function trustedThrough(variables: string[]): string[] {
  const files = new Set(variables.flatMap((name) => process.env[name] || []))
  return [...files].flatMap((file) => {
    try {
      return readFileSync(file, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
    } catch {
      return []
    }
  })
}

/** The variables that lead a program, in any language, through a sandbox's proxy. `remove` deletes their files. */
export function containmentOf({ url, ca }: { url: string; ca: string }) {
  const folder = mkdtempSync(join(tmpdir(), 'sinkbox-ca-'))
  const bundle = join(folder, 'bundle.pem')
  const extra = join(folder, 'extra.pem')
  const forNode = [ca, ...trustedThrough(['NODE_EXTRA_CA_CERTS'])]
  writeFileSync(bundle, [...new Set([...forNode, ...rootCertificates, ...trustedThrough(TRUST_VARIABLES)])].join('\n'))
  // Node parses all of this file at every start, which for the whole bundle takes longer than the rest of it.
  writeFileSync(extra, forNode.join('\n'))
  const preload = fileURLToPath(new URL('./preload.cjs', import.meta.url))
  const proxies = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: LOOPBACK }
  const env: Record<string, string> = {
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value])),
    ...Object.fromEntries(TRUST_VARIABLES.map((name) => [name, bundle])),
    NODE_EXTRA_CA_CERTS: extra,
    SINKBOX_PROXY: url,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(preload)}`.trim(),
  }
  return { env, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
