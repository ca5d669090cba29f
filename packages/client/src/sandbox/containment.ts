import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { fileURLToPath } from 'node:url'

const LOOPBACK = 'localhost,127.0.0.1,::1'
const TRUST_VARIABLES = [
  'SSL_CERT_FILE',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'AWS_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'NODE_EXTRA_CA_CERTS',
]

/** What was trusted before stays trusted, so that allowed hosts still verify. */
function trustedSoFar(): string[] {
  const files = new Set(TRUST_VARIABLES.flatMap((name) => process.env[name] || []))
  const texts = [...files].flatMap((file) => {
    try {
      return readFileSync(file, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
    } catch {
      return []
    }
  })
  return [...new Set([...rootCertificates, ...texts])]
}

/** The variables that lead a program, in any language, through a sandbox's proxy. `remove` deletes their file. */
export function containmentOf({ url, ca }: { url: string; ca: string }) {
  const folder = mkdtempSync(join(tmpdir(), 'sinkbox-ca-'))
  const bundle = join(folder, 'bundle.pem')
  writeFileSync(bundle, [ca, ...trustedSoFar()].join('\n'))
  const preload = fileURLToPath(new URL('./preload.cjs', import.meta.url))
  const proxies = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: LOOPBACK }
  const env: Record<string, string> = {
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value])),
    ...Object.fromEntries(TRUST_VARIABLES.map((name) => [name, bundle])),
    SINKBOX_PROXY: url,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(preload)}`.trim(),
  }
  return { env, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
