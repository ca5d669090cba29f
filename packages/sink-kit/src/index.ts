export { type File, toAttachment } from './attachments.ts'
export { bodyTextOf, charsetOf, type Decoded, decodeText } from './decode.ts'
export { decodeForm, formOf } from './form.ts'
