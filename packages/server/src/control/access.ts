import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { authority, quote } from '@sinkbox/core'
import type { Response } from 'express'
import { isLoopback } from '../network/allowed-hosts.ts'
import { Problem } from '../problem.ts'

const digestOf = (text: string) => createHash('sha256').update(text).digest()

const SIGN_IN = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Sinkbox</title><body style="font:16px system-ui;margin:20vh auto;width:max-content">
<form><label>This server's token: <input name="token" type="password" autofocus></label> <button>Open</button></form></html>`

/** Who may use the control port. */
export class Guard {
  readonly onLoopback: boolean

  constructor(
    host: string,
    private readonly token?: string,
  ) {
    this.onLoopback = isLoopback(new URL(`http://${authority(host, 80)}`).hostname)
  }

  check(request: IncomingMessage, url: URL): void {
    this.#checkSite(request, url)
    // A container's health check has no token, and learns nothing.
    if (url.pathname === '/api/health' || this.#admits(request, url)) return
    throw new Problem(401, 'This server needs its token: set SINKBOX_TOKEN, or send "Authorization: Bearer <token>".')
  }

  /** A browser can't send a header, so the page trades `?token=` for a cookie. True if that answered the request. */
  signIn(request: IncomingMessage, url: URL, response: Response): boolean {
    if (this.token === undefined || url.pathname !== '/') return false
    this.#checkSite(request, url)
    const given = url.searchParams.get('token') ?? undefined
    if (this.#isToken(given)) {
      // With no path, the cookie keeps to the prefix that a reverse proxy may serve the page under.
      response.cookie(cookieName(url), this.token, { httpOnly: true, sameSite: 'strict', path: '' })
      response.writeHead(303, { location: './' }).end()
    } else if (!this.#admits(request, url)) {
      response.writeHead(401, { 'content-type': 'text/html; charset=utf-8' }).end(SIGN_IN)
    }
    return response.writableEnded
  }

  /** Keeps other sites' pages out: directly by Origin, and by Host if one has pointed its own name at loopback. */
  #checkSite({ headers: { origin, host } }: IncomingMessage, url: URL): void {
    if (this.onLoopback && !isLoopback(url.hostname)) {
      throw new Problem(403, `This server listens on loopback, and does not answer to the name ${quote(url.hostname)}.`)
    }
    if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host) {
      throw new Problem(403, `Pages from ${quote(origin)} may not use this server.`)
    }
  }

  #admits({ headers }: IncomingMessage, url: URL): boolean {
    if (this.token === undefined) return true
    // A websocket's request never passes through express, so no middleware can read this.
    const cookie = new URLSearchParams(headers.cookie?.replace(/; */g, '&')).get(cookieName(url)) ?? undefined
    return this.#isToken(/^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1]) || this.#isToken(cookie)
  }

  #isToken(given: string | undefined): boolean {
    return given !== undefined && timingSafeEqual(digestOf(given), digestOf(this.token ?? ''))
  }
}

/** Cookies don't tell ports apart. */
const cookieName = (url: URL) => `sinkbox_${url.port}`
