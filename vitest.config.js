import { defineConfig } from 'vitest/config';
import { bundledSource } from './scripts/test-bundle.mjs';

const { plugins, server } = await bundledSource();

// No test depends on a clock; the timeout only ends a hang.
export default defineConfig({
  plugins,
  test: {
    server,
    globalSetup: 'test/browser/notice.ts',
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
