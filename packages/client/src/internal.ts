// For the CLI package alone.
export { Api } from './api.ts'
export { checkOptions } from './assertions.ts'
export { closeAll, throwAll } from './close-all.ts'
export { readData, readText, withData } from './files.ts'
export { Sinkbox } from './sinkbox.ts'
