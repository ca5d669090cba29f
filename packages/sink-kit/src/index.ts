export { DEFAULT_LIMITS, type Limits, pastLimit } from './contract/limits.ts'
export type {
  Attempt,
  Callback,
  CallbackRules,
  Command,
  Delivery,
  Draft,
  Flight,
  HttpSink,
  Intake,
  Listener,
  Refusal,
  RoutedBy,
  Sink,
  Table,
  Transaction,
} from './contract/sink.ts'
export { listenOn } from './http/listen.ts'
export { type Body, readBody } from './http/read-body.ts'
export { type HttpReply, jsonRefusal, jsonReply, retryHeader, statusOfRefusal } from './http/reply.ts'
export { genericCall, type HttpRequest, parseForm, type Upload } from './http/request.ts'
export { decodeSegment, findRoute, type Route } from './http/routes.ts'
export { type File, toAttachment } from './text/attachments.ts'
export { bodyTextOf, charsetOf, type Decoded, decodeText } from './text/decode.ts'
export { decodeForm, formOf } from './text/form.ts'
