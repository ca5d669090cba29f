export * from '@sinkbox/client'
export type { SinkName, StartOptions } from './options.ts'
export { start } from './start.ts'
