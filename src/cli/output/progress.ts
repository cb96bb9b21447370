import { printable } from '../../report/text.js';

const BAR_WIDTH = 30;

/** A progress bar on standard error, drawn only on a terminal. */
export class ProgressBar {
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
