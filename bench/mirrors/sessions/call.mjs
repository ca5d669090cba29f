const [token] = process.argv.slice(2)

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function call(method, path, body) {
  const headers = { authorization: `token ${token}`, 'content-type': 'application/json' }
  const response = await fetch(`https://git.example.test/api/v1${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  })
  return JSON.parse((await response.text()) || 'null')
}
