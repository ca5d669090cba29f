// For the CLI package alone.
export { Api } from './api.ts'
export { Sinkbox } from './sinkbox.ts'
