import { printable } from '../../report/text.js';

const BAR_WIDTH = 30;

/** A progress bar on standard error, drawn only on a terminal. */
class ProgressBar {
  private readonly label: string;
  private percent = -1;

  constructor(label: string) {
    this.label = printable(label).replaceAll('\n', ' ');
    this.show(0);
  }

  show(share: number): void {
    const percent = Math.min(100, Math.floor(100 * share));
    if (!process.stderr.isTTY || percent === this.percent) return;
    this.percent = percent;
    const filled = Math.round((BAR_WIDTH * percent) / 100);
    const line = `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${String(percent).padStart(3)}% ${this.label}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
  }
}

/** Shows a bar for as long as some work takes. */
export async function withProgress<Output>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<Output>,
): Promise<Output> {
  const bar = new ProgressBar(label);
  return work((share) => bar.show(share)).finally(() => bar.clear());
}
