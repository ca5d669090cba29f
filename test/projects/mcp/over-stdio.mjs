import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { kbServer } from './kb.mjs'

serveStdio(kbServer)
