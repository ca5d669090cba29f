import { parseJson, stringifyJson } from '@sinkbox/core'
import { useEffect, useState } from 'preact/hooks'

export async function request(path: string, method = 'GET', body?: unknown): Promise<Response> {
  const response = await fetch(`api/${path}`, { method, body: body === undefined ? undefined : stringifyJson(body) })
  // The server has another token now. Its answer to the page's own address asks for it.
  if (response.status === 401) location.reload()
  if (!response.ok) throw new Error((await response.json()).detail)
  return response
}

export async function api<T>(path: string, method?: string, body?: unknown): Promise<T> {
  return parseJson((await (await request(path, method, body)).text()) || 'null', 2000) as T
}

/** Loads anew when `subject` or `version` changes. A new version keeps the old value on screen meanwhile. */
export function useLoaded<T>(
  load: () => Promise<T>,
  subject: string,
  version: unknown = 0,
): { value?: T; error?: string } {
  const [loaded, setLoaded] = useState<{ subject?: string; value?: T; error?: string }>({})
  useEffect(() => {
    let current = true
    load().then(
      (value) => current && setLoaded({ subject, value }),
      (error: Error) => current && setLoaded({ subject, error: error.message }),
    )
    return () => {
      current = false
    }
  }, [subject, version])
  return loaded.subject === subject ? loaded : {}
}
