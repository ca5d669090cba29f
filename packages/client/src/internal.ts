// For the CLI package alone.

export { checkOptions } from './assertions/assertions.ts'
export { readData, readText, withData } from './files/files.ts'
export { closeAll, throwAll } from './sandbox/close-all.ts'
export { Sinkbox } from './sinkbox.ts'
export { Api } from './transport/api.ts'
