export { DEFAULT_LIMITS, type Limits } from './limits.ts'
export { type RunningServer, type ServerOptions, startServer } from './server.ts'
