import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  logLevel: 'warn',
  // By path, since an install from git has no workspace links.
  resolve: {
    alias: [{ find: /^@sinkbox\/(.+)/, replacement: fileURLToPath(new URL('../$1/src/index.ts', import.meta.url)) }],
  },
  build: {
    outDir: '../../dist/ui',
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { output: { entryFileNames: 'app.js', assetFileNames: 'app[extname]' } },
  },
})
