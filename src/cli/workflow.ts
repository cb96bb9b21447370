import { VERDICT_STEM } from './check-files.js';

/** No text of a user's reaches a workflow: the folder is fixed, and the rest are numbers. */
export const SCENARIO_FOLDER = 'balance';

const HEADER = `# Fails a pull request when balance shifts. It needs perilous in package.json, and a lock file.
# To accept a shift, run "npx perilous check ${SCENARIO_FOLDER} --update" and commit the baseline.
name: Balance
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:`;

const SETUP = `    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci`;

const PERILOUS = 'npx --no-install perilous';

const SUMMARY = `      - if: \${{ !cancelled() && hashFiles('verdict/${VERDICT_STEM}.md') != '' }}
        run: cat verdict/${VERDICT_STEM}.md >> "$GITHUB_STEP_SUMMARY"
      - if: \${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: verdict
          path: verdict`;

export function plainWorkflow(): string {
  return `${HEADER}
  check:
${SETUP}
      - run: ${PERILOUS} check ${SCENARIO_FOLDER} --out verdict
${SUMMARY}
`;
}

export function shardedWorkflow(shards: number, runs: number): string {
  return `${HEADER}
  play:
    strategy:
      matrix:
        shard: [${Array.from({ length: shards }, (_, index) => index + 1).join(', ')}]
${SETUP}
      # A finished run gets one look, so keep --runs at four times the largest "runs" in the baseline.
      - run: ${PERILOUS} run ${SCENARIO_FOLDER} --runs ${runs} --shard "$SHARD" --out shards
        env:
          SHARD: \${{ matrix.shard }}/\${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-\${{ matrix.shard }}
          path: shards
  check:
    needs: play
    # A skipped job would count as a pass, so this one runs, and refuses a missing shard.
    if: \${{ !cancelled() }}
${SETUP}
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: shards
      - run: ${PERILOUS} merge shards/*.json --json --out verdict > results.jsonl
      - run: ${PERILOUS} check ${SCENARIO_FOLDER} --results results.jsonl --out verdict
${SUMMARY}
`;
}
