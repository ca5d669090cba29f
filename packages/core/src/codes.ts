import { foldText } from './text.ts'

const CANDIDATE = /(?<![\p{L}\d#$€£¥₹+/=_]|\d[.,: -]|\) )(?:\d{3,4}[ -]\d{3,4}|\d{4,10})(?![\p{L}\d%/_]|[.,: -]\d)/gu
const CODE_WORD = /\b(?:code|otp|pin|passcode|password|token|verif\w+|c[oó]digo)\b|验证码|コード|код/gi
const OTHER_NUMBER =
  /\b(?:order|invoice|ticket|account|ref|reference|id|no|number|call|phone|zip|postal|error)\W{0,3}(?:code\W{0,3})?$|©\s?$/i
const REACH = 60

/** The one-time codes in a message, likeliest first: runs of 4 to 10 digits near a word such as "code". */
export function codesIn(texts: readonly string[]): string[] {
  const found = texts.flatMap((original) => {
    if (original.search(CODE_WORD) < 0) return []
    const text = foldText(original.replace(/https?:\/\/\S+/g, ' '))
    return [...text.matchAll(CANDIDATE)].flatMap(({ 0: written, index }) => {
      const before = text.slice(Math.max(index - REACH, 0), index)
      const after = text.slice(index + written.length, index + written.length + REACH)
      const last = [...before.matchAll(CODE_WORD)].at(-1)
      const ahead = after.search(CODE_WORD)
      const distance = Math.min(last ? before.length - last.index : Infinity, ahead < 0 ? Infinity : ahead + 10)
      return distance === Infinity || OTHER_NUMBER.test(before) ? [] : [{ code: written.replace(/\D/g, ''), distance }]
    })
  })
  return [...new Set(found.sort((a, b) => a.distance - b.distance).map(({ code }) => code))]
}
