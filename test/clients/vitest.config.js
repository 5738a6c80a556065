import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Not *.test.ts, which `npm test` would take.
    include: ['test/clients/*.scenarios.ts'],
    globalSetup: ['test/clients/support/require-isolation.ts'],
    reporters: ['verbose'],
    // A client is several processes, and has time limits of its own that a busy machine can miss.
    fileParallelism: false,
    testTimeout: 120_000,
  },
});
