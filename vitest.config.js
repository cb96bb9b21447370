import { defineConfig } from 'vitest/config';
import { vitePlugin } from './scripts/browser-bundle.mjs';

// No test depends on a clock; the timeout only ends a hang.
export default defineConfig({
  plugins: [vitePlugin],
  test: {
    globalSetup: 'test/browser/notice.ts',
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
