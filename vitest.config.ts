import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['packages/**/*.test.ts', 'test/**/*.test.ts', 'examples/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/projects/**'],
    // At the default of 40 characters, titles and failures show `{ …(2) }` in place of the value.
    chaiConfig: { truncateThreshold: 120 },
    maxWorkers: 2,
    testTimeout: 30_000,
  },
})
