// What those who make and check a mirror share with the sink that serves it.
export {
  type Made,
  MIRROR_VERSION,
  type MirrorFile,
  type Refusals,
  type Resource,
  type Route,
  type Shown,
} from './mirror/format.ts'
export { madeUp } from './mirror/made-up.ts'
export { type Address, addressesIn, type Match, Mirror } from './mirror/mirror.ts'
export { nameKey, withValueAt, wordsIn } from './mirror/names.ts'
export { nested } from './mirror/nested.ts'
export { Router } from './mirror/router.ts'
export { isOfType, SCHEMA_PREFIX, type Schema, Schemas } from './mirror/schemas.ts'
export { namesChange, saysChange, verbOf } from './mirror/verbs.ts'
