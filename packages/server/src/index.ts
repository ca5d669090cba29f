export { openDataFolder } from './journal/data-folder.ts'
export { type RunningServer, type ServerOptions, startServer } from './server.ts'
