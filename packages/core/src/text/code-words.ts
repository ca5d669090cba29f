// The words that call something a code, and those that call it something else.

const SPACED_WORDS = String.raw`\p{L}{0,16}(?:code|kode|koodi|passwort|kennwort)|codes|otp|pin|password|token|2fa|verif\p{L}+|c[oó]digo|codice|senha|contraseña|clave|k[oó]d|kodu(?:nuz)?|şifre(?:niz)?|mã|κωδικός|код\p{L}{0,2}|пароль|कोड|ओटीपी|קוד|הקוד|(?:ال)?(?:رمز|كود)ك?|کد`
const UNSPACED_WORDS = String.raw`[验驗][證证][码碼]|校验码|动态码|密[码碼]|コード|認証番号|暗証番号|パスワード|인증\s?번호|코드|รหัส`
const CODE_WORDS = new RegExp(
  String.raw`(?<!\p{L})(?:${SPACED_WORDS}|(?:m|sms|push|photo)?tan)(?!\p{L})|${UNSPACED_WORDS}`,
  'giu',
)

/** A quick test that spares most messages the rest. */
export const MAY_HAVE_CODE_WORD =
  /code|(?:otp|pin|tan)(?![a-z])|passwor|kennwort|token|2fa|verif|c[oó]di|k[oó]o?d|senha|seña|clave|şifre|mã|κωδ|код|парол|कोड|ओटी|קוד|رمز|كود|کد|[码碼]|ード|証番|인증|코드|รหัส/i

/** What makes "code" mean something else. */
const OTHER_SORT =
  /(?:zip|post|postal|area|country|error|status|exit|promo|promotion|discount|coupon|voucher|gift|referral|tracking|product|item|sort|swift|tax|source|dress|qr|bar|uni|en|de|currency|airport|colou?r|rabatt|gutschein|fehler)[ -]?$/i

export interface CodeWord {
  word: string
  start: number
  end: number
  /** As in "zip code". */
  isOther: boolean
}

export function codeWordsIn(text: string): CodeWord[] {
  return [...text.matchAll(CODE_WORDS)].flatMap(({ 0: word, index }) => {
    // A bank's TAN is in capitals. Otherwise it is a colour or a name.
    if (/^[Tt]an$/.test(word)) return []
    const lead = text.slice(Math.max(index - 12, 0), index) + word.slice(0, -4)
    return { word, start: index, end: index + word.length, isOther: /code$/i.test(word) && OTHER_SORT.test(lead) }
  })
}

const IS = String.raw`(?:(?<!\p{L})(?:is|are|es|est|ist|lautet|é|è|er|är|to jest|adalah|là|είναι|هو|הוא)(?!\p{L})|[:は是为為]|คือ)`
const THEN_CODE = String.raw`[^\p{L}\d]{0,5}(?:G-)?$`

/** What may stand between "code" and the code itself: nothing, `is`, `:`, `for Acme is:`. */
export const INTRODUCES = new RegExp(String.raw`^(?:[^.!?\d]{0,50}?${IS}|[는은])?${THEN_CODE}`, 'iu')
/** The same with a purpose that has numbers of its own: `for the transfer of 1,250.00 to 55012345 is`. */
export const INTRODUCES_AFTER_PURPOSE = new RegExp(
  String.raw`^(?: \p{L}+){0,3} (?:for|to|für|zur?|para|pour|per|voor|для) (?:[^.!?]|\.\d){0,120}?${IS}${THEN_CODE}`,
  'iu',
)
/** What may stand between a code and the word that follows it: `is your Acme`. */
export const NAMES_IT = /^[^\p{L}\d.]{0,3}(?:is|as|es|est|ist|é|è) [^.!?\d]{0,40}$/iu

const LABELLED_OTHER =
  /(?<!\p{L})(?:order|invoice|receipt|ticket|case|account|customer|booking|tracking|ref|reference|id|no|nr|call|text|dial|phone|tel|fax|suite|box|room|flight|ending|copyright|usd|eur|gbp|jpy|inr|chf|cad|aud|rs|konto|bestellung|rechnung|telefon|hotline|conta|cuenta|pedido|ligue|llame|llama|telefone|teléfono|compte|commande|facture|appelez|ordine|chiama|заказа?|сч[её]та?|карты|тел)(?:\W{1,3}(?:number|no|id|us|in|with|at|on|is|al|le|para|il))*\W{0,3}$|© ?$/iu
/** A US state before its zip code. */
const STATE = /, [A-Z]{2} $/
/** What follows a coupon. */
const OFFER = /^ (?:at checkout|for \d+ ?%|(?:to|and) (?:get|save) [\d$€£])/i
const UNIT =
  /^ ?(?:usd|eur|gbp|jpy|inr|chf|cad|aud|dollars?|euros?|pounds?|yen|kr|руб|р|points?|miles|credits|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|ms|px)(?!\p{L})|^ ?[円元원]|^ (?:\p{Lu}\p{L}+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Way|Drive|Parkway|Pkwy)\b/iu

/** Whether the words around a candidate make it an order, a phone number, a price or an address. */
export function isCalledOther(before: string, after: string): boolean {
  return LABELLED_OTHER.test(before) || STATE.test(before) || UNIT.test(after) || OFFER.test(after)
}
