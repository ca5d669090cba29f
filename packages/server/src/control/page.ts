import { fileURLToPath } from 'node:url'
import type { ServedRoute } from './router.ts'

const FILES = { '/': 'index.html', '/app.js': 'app.js', '/app.css': 'app.css' }

/** A mail's frame inherits this, so it too can load nothing from elsewhere. Mail needs inline styles. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const HEADERS = {
  'content-security-policy': POLICY,
  'cache-control': 'no-cache',
  'referrer-policy': 'same-origin',
  'x-dns-prefetch-control': 'off',
}

/** The files go out with no ETag or date to compare, so each is always sent whole. */
const CONDITIONS = ['if-match', 'if-none-match', 'if-unmodified-since']

/** The live view, from the folder that it was built into. The folder's other files are not served. */
export function pageRoutes(folder: URL): ServedRoute[] {
  const options = {
    root: fileURLToPath(folder),
    headers: HEADERS,
    etag: false,
    lastModified: false,
    acceptRanges: false,
  }
  return Object.entries(FILES).map(([path, name]) => ({
    method: 'GET',
    path,
    handler(request, response) {
      for (const condition of CONDITIONS) delete request.headers[condition]
      response.sendFile(name, options)
    },
  }))
}
