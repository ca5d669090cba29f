import { readFile } from 'node:fs/promises'
import { Download, type Endpoint, endpoint } from './endpoint.ts'

const FILES = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/app.js': ['app.js', 'text/javascript; charset=utf-8'],
  '/app.css': ['app.css', 'text/css; charset=utf-8'],
} as const

/** A mail's frame inherits this, so it too can load nothing from elsewhere. Mail needs inline styles. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** The live view, from the folder that it was built into. */
export function pageEndpoints(folder: URL): Endpoint[] {
  return Object.entries(FILES).map(([path, [name, type]]) => {
    const headers = {
      'content-type': type,
      'content-security-policy': POLICY,
      'cache-control': 'no-cache',
      'referrer-policy': 'same-origin',
      'x-dns-prefetch-control': 'off',
    }
    return endpoint({
      method: 'GET',
      path,
      summary: 'The live view.',
      handle: async () => new Download(await readFile(new URL(name, folder)), headers),
    })
  })
}
