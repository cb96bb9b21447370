// From the passes of each case to its row of the table, and to the verdict of --check.

/** How much worse than its baseline a figure may be, as a factor. */
const MARGIN = 1.3;

export function rounded(value) {
  return Number(value.toPrecision(3));
}

/** The middle pass gives the figure; of two, the lower. */
export function summarise(one, samples) {
  const sorted = samples.toSorted((first, second) => first.figure - second.figure);
  const range = sorted.length > 1 ? [sorted[0].figure, sorted.at(-1).figure] : null;
  return { ...one, ...sorted[(sorted.length - 1) >> 1], range };
}

export function tableOf(results) {
  const rows = results.map(({ id, title, figure, range, least, most, detail, write = rounded }) => {
    const bound = least === undefined ? most !== undefined && `at most ${write(most)}` : `at least ${write(least)}`;
    const isMet = figure >= (least ?? 0) && figure <= (most ?? Infinity);
    const target = bound ? `${bound}${isMet ? '' : ': **missed**'}` : '';
    return [`\`${id}\``, title, write(figure), range?.map(write).join(' to ') ?? 'one pass', target, detail];
  });
  const head = ['Case', 'Measures', 'Figure', 'Range', 'Target', 'From'];
  const [first, ...rest] = [head, ...rows].map((row) => `| ${row.join(' | ')} |`);
  return [first, `|${'---|'.repeat(head.length)}`, ...rest].join('\n');
}

/** A line for each case that is worse than its baseline by more than noise. A case with no target is not ours to hold. */
export function regressions(results, figures) {
  return results.flatMap(({ id, figure, least, most, slack = 0 }) => {
    if (least === undefined && most === undefined) return [];
    if (typeof figures[id] !== 'number') return [`${id}: is not in the baseline`];
    const limit = least === undefined ? figures[id] * MARGIN + slack : figures[id] / MARGIN;
    const isWithin = least === undefined ? figure <= limit : figure >= limit;
    return isWithin ? [] : [`${id}: ${rounded(figure)}, where it was ${figures[id]} and may go to ${rounded(limit)}`];
  });
}
