/** A `cid:` link in quotes may hold spaces. A bare one ends at the first. */
const CID_LINK = /(?<=["'])cid:([^"'<>]*)|cid:([^\s"'()<>]*)/gi

function decoded(id: string): string {
  try {
    return decodeURIComponent(id)
  } catch {
    return id
  }
}

/** Puts in the place of each `cid:` link the URL of its picture. `urls` is by Content-ID. */
export function withContentIds(html: string, urls: ReadonlyMap<string, string>): string {
  return html.replace(CID_LINK, (link, quoted?: string, bare?: string) => {
    const id = (quoted ?? bare ?? '').replaceAll('&amp;', '&')
    return (id && (urls.get(id) ?? urls.get(decoded(id)))) || link
  })
}
