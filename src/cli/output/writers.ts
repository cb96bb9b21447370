// Loaded on demand: the chart libraries are slow to load, and a command that only prints JSON never needs them.
export { csvOf } from '../../report/csv.js';
export { impactAnswer } from '../../report/impact/answer.js';
export { rateAnswer, rateCsv } from '../../report/rate/answer.js';
export { summaryOf } from '../../report/terminal/summary.js';
export { tuneAnswer, tuneCsv } from '../../report/workbench/tune.js';
export { weightsAnswer, weightsCsv } from '../../report/workbench/weights.js';
export { sampleAhead } from '../../study/detail/sample.js';
export { publish, publishAnswer } from './publish.js';
