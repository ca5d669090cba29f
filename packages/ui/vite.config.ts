import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/ui',
    emptyOutDir: true,
    modulePreload: false,
    // The server does not serve the map, so the page must not ask for it.
    sourcemap: 'hidden',
    rolldownOptions: {
      output: { sourcemapExcludeSources: true, entryFileNames: 'app.js', assetFileNames: 'app[extname]' },
    },
  },
})
