import { VERSION } from '../../../study/version.js';
import { DEFAULT_BASELINE, VERDICT_STEM } from '../check/files.js';

/** No text of a user's reaches a workflow: the folder is fixed, and the rest are numbers. */
export const SCENARIO_FOLDER = 'balance';
export const SCENARIO = `${SCENARIO_FOLDER}/starter.yaml`;

/** By its path, since npx would ask the registry for a name that is not ours. */
const PERILOUS = 'node node_modules/perilous/dist/cli.js';

export const HOW_TO_INSTALL = `copy perilous-${VERSION}.tgz, which "npm pack" makes in a checkout of Perilous, into this folder; run "npm install --save-dev ./perilous-${VERSION}.tgz"`;

const HEADER = `# Fails a pull request when balance shifts. It needs Perilous's tarball committed here, and named in package.json
# and its lock file.
# To accept a shift, run "${PERILOUS} check ${SCENARIO_FOLDER} --update" and commit the baseline.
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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci`;

/** A pull request is checked out as a merge, whose first parent is the base branch. After a push it is the last commit. */
const EARLIER = `      - name: Find the base branch's baseline, to show any shift that was accepted
        run: |
          if git show HEAD^:./${DEFAULT_BASELINE} > "$RUNNER_TEMP/earlier.json"; then
            echo "AGAINST=$RUNNER_TEMP/earlier.json" >> "$GITHUB_ENV"
          fi`;
const AGAINST = `--against "\${AGAINST:-${DEFAULT_BASELINE}}"`;

const SUMMARY = `      - if: \${{ !cancelled() && hashFiles('verdict/${VERDICT_STEM}.md') != '' }}
        run: cat verdict/${VERDICT_STEM}.md >> "$GITHUB_STEP_SUMMARY"
      - if: \${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: verdict
          path: verdict`;

export function plainWorkflow(): string {
  return `${HEADER}
  check:
${SETUP}
${EARLIER}
      - run: ${PERILOUS} check ${SCENARIO_FOLDER} ${AGAINST} --out verdict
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
      - uses: actions/upload-artifact@v7
        with:
          name: shard-\${{ matrix.shard }}
          path: shards
  check:
    needs: play
    # A skipped job would count as a pass, so this one runs, and refuses a missing shard.
    if: \${{ !cancelled() }}
${SETUP}
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: shards
      - run: ${PERILOUS} merge shards/*.json --json --out verdict > results.jsonl
${EARLIER}
      - run: ${PERILOUS} check ${SCENARIO_FOLDER} --results results.jsonl ${AGAINST} --out verdict
${SUMMARY}
`;
}
