// All that rests on mailparser's undocumented members, which is why its version is pinned.
import { finished } from 'node:stream/promises'
import type { Splitter, SplitterChunk } from '@zone-eu/mailsplit'
import { type AttachmentStream, type HeaderLines, type Headers, MailParser, type MailParserOptions } from 'mailparser'

/** mailparser, made to hand over every part as bytes and to show the structure that it finds. */
export class PartParser extends MailParser {
  /** It would decode these types by itself, and say nothing of bytes that are not valid UTF-8. */
  protected readonly textTypes = []
  /** Or it waits for ever on a mail whose only part is an empty forwarded mail. */
  protected readonly decoderEnded = true
  declare protected readonly splitter: Splitter

  constructor(options: MailParserOptions) {
    super({ checksumAlgo: false, ...options })
  }

  /** Only a part's own headers are taken from mailparser, and it would spend a tenth of its time on the others. */
  protected processHeaders(lines: HeaderLines): Headers {
    const own = lines.filter(({ key }) => key.startsWith('content-'))
    return Reflect.get(MailParser.prototype, 'processHeaders').call(this, own)
  }

  /** `accept` sees each chunk as soon as it is split off. It may withhold the chunk, or throw to end the parse. */
  watch(accept: (chunk: SplitterChunk) => boolean): this {
    const { splitter } = this
    const push = splitter.push.bind(splitter)
    splitter.push = (chunk: SplitterChunk | null) => {
      try {
        if (!splitter.destroyed && (chunk === null || accept(chunk))) return push(chunk)
      } catch (error) {
        splitter.destroy(error instanceof Error ? error : undefined)
      }
      return true
    }
    return this
  }

  async parse(bytes: Buffer): Promise<AttachmentStream[]> {
    const parts: AttachmentStream[] = []
    this.on('data', (item) => {
      if (item.type !== 'attachment') return
      parts.push(item)
      item.release?.()
    })
    await finished(this.end(bytes))
    return parts
  }
}
