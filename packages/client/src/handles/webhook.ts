import type { WebhookAnswer, WebhookClauses } from '@sinkbox/kinds'
import { plainMatcher } from '../assertions/plain.ts'
import type { Remote } from '../transport/remote.ts'

export class WebhookHandle {
  readonly #remote: Remote

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote
  }

  /** `WEBHOOK_URL`, with a path after it. */
  url(path = ''): string {
    return this.#remote.env('WEBHOOK_URL') + (path === '' || /^[/?]/.test(path) ? path : `/${path}`)
  }

  /** Sets what the recorder answers, to every request or to those that match. The newest answer that fits wins. */
  async answer(answer: WebhookAnswer, match: WebhookClauses = {}): Promise<void> {
    await this.#remote.post(this.answer, '/webhook/answers', { ...answer, match: plainMatcher(match) })
  }
}
