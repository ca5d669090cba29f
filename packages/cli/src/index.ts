export * from '@sinkbox/client'
export type { SinkName, StartOptions } from './server/options.ts'
export { start } from './server/start.ts'
