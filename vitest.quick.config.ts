import { defineConfig } from 'vitest/config';
import { bundledSource } from './scripts/test-bundle.mjs';

const { plugins, server } = await bundledSource();

// The tests that need no build and no browser, and take a few seconds at most.
export default defineConfig({
  plugins,
  test: {
    server,
    include: [
      'test/{dice,packs,rules,tactics,texts}/*.test.ts',
      'test/architecture.test.ts',
      'test/grid/{battlefield,lines,place,router}.test.ts',
      'test/import/{blocks35,powers4e,roster}*.test.ts',
      'test/kinds/day-rules.test.ts',
      'test/scenario/{forgiving,lint-abilities,notes,plan,rule-layers}.test.ts',
      'test/study/intervals.test.ts',
      'test/trials/short-cuts.test.ts',
    ],
    exclude: ['test/packs/stock.test.ts', 'test/tactics/stock-party.test.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
