import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { fileURLToPath } from 'node:url'
import type { ProxyInfo } from '@sinkbox/judge'
import { PYTHON_TRUST } from './python-trust.ts'

const LOOPBACK = 'localhost,127.0.0.1,::1'
/** Each of these replaces a program's list of authorities, where Node's own variable only adds to it. */
const TRUST_VARIABLES = ['SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'AWS_CA_BUNDLE', 'GIT_SSL_CAINFO']

/** What was trusted before stays trusted, so that allowed hosts still verify. */
function trustedThrough(variables: string[], inherited: NodeJS.ProcessEnv): string[] {
  const files = new Set(variables.flatMap((name) => inherited[name] || []))
  return [...files].flatMap((file) => {
    try {
      return readFileSync(file, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
    } catch {
      return []
    }
  })
}

/** The variable, and the line of a seal's `/etc/hosts`, that name the file with a contained program's variables. */
export const CONTAINMENT = 'SINKBOX_CONTAINMENT'

export interface Containment {
  proxy: ProxyInfo
  env: Record<string, string>
  /** Holds its files, and goes with `remove`. */
  folder: string
  /** The file of all the certificates that the program is to trust. */
  bundle: string
  signpost: string
  remove(): void
}

function redirection(url: string, inherited: NodeJS.ProcessEnv): Record<string, string> {
  const preload = fileURLToPath(new URL('./preload.cjs', import.meta.url))
  const proxies = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: LOOPBACK }
  return {
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value])),
    SINKBOX_PROXY: url,
    NODE_OPTIONS: `${inherited.NODE_OPTIONS ?? ''} --require ${JSON.stringify(preload)}`.trim(),
  }
}

/** The variables that lead a program, in any language, to a sandbox. A sealed one needs only to trust it. */
export function containmentOf(
  proxy: ProxyInfo,
  sandboxEnv: Record<string, string>,
  inherited: NodeJS.ProcessEnv,
  isSealed: boolean,
): Containment {
  const folder = mkdtempSync(join(tmpdir(), 'sinkbox-ca-'))
  function write(name: string, text: string): string {
    writeFileSync(join(folder, name), text)
    return join(folder, name)
  }
  const forNode = [proxy.ca, ...trustedThrough(['NODE_EXTRA_CA_CERTS'], inherited)]
  const all = new Set([...forNode, ...rootCertificates, ...trustedThrough(TRUST_VARIABLES, inherited)])
  const bundle = write('bundle.pem', [...all].join('\n'))
  write('sitecustomize.py', PYTHON_TRUST)
  const env = {
    ...sandboxEnv,
    ...(!isSealed && redirection(proxy.url, inherited)),
    ...Object.fromEntries(TRUST_VARIABLES.map((name) => [name, bundle])),
    // Node parses all of this file at every start, which for the whole bundle takes longer than the rest of it.
    NODE_EXTRA_CA_CERTS: write('extra.pem', forNode.join('\n')),
    PYTHONPATH: [folder, inherited.PYTHONPATH].filter(Boolean).join(delimiter),
    [CONTAINMENT]: join(folder, 'env.json'),
  }
  const signpost = `# ${CONTAINMENT}=${write('env.json', JSON.stringify(env))}`
  return { proxy, env, folder, bundle, signpost, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
