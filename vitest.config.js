import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { bundledSource } from './scripts/test-bundle.mjs';

const { plugins, server } = await bundledSource();

// Node reads the certificates at every start, and no test uses a network.
delete process.env.NODE_EXTRA_CA_CERTS;

/** These change their process for good, as making a Pool does. The rest share one for each core, and its warm code. */
const ALONE = [
  'test/faults/stopping.test.ts',
  'test/runner/pool.test.ts',
  'test/study/shared-rates.test.ts',
  'test/ui/campaign.test.ts',
  'test/wasm/engine.test.ts',
  'test/workbench/plugins.test.ts',
];

/** With no earlier run to go by, Vitest starts with the largest files, and would leave one core to these at the end. */
const SLOW =
  /\/(guide|symmetry|switches|founding|documented|rate|expert|coverage|scenarios|[\w-]*properties|allocation|fuzz)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ project, moduleId }) => (project.name === 'alone' ? 0 : SLOW.test(moduleId) ? 1 : 2);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

// No test depends on a clock; the timeout only ends a hang.
const project = (test) => ({ plugins, test: { server, testTimeout: 300_000, hookTimeout: 300_000, ...test } });

export default defineConfig({
  test: {
    globalSetup: 'test/browser/notice.ts',
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    projects: [
      project({ name: 'alone', include: ALONE }),
      project({ name: 'shared', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false }),
    ],
  },
});
