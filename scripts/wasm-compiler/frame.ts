import type { Form } from '../../src/runner/wasm/forms.js';
import { computed, isArray, slotsOf, type Value } from './value.js';

/** A local variable. */
export interface Local {
  readonly value: Value;
  /** Takes a new value off the stack. */
  readonly store: string;
}

/** The locals and labels of one WebAssembly function, with all that is inlined in it. */
export class Frame {
  private inUse = { i32: 0, f64: 0, v128: 0 };
  private readonly most = { i32: 0, f64: 0, v128: 0 };
  private labels = 0;

  label(): string {
    return `$to${this.labels++}`;
  }

  /** The locals that are taken during some work are free again after it. */
  scoped<Result>(work: () => Result): Result {
    const before = { ...this.inUse };
    const result = work();
    this.inUse = before;
    return result;
  }

  local(form: Form): Local {
    return localNamed(
      form,
      slotsOf(form).map((type) => this.take(type)),
    );
  }

  /** The name of a local for four whole numbers at once. */
  lanes(): string {
    return this.take('v128');
  }

  private take(type: keyof Frame['most']): string {
    this.most[type] = Math.max(this.most[type], ++this.inUse[type]);
    return `$${type}_${this.inUse[type]}`;
  }

  /** Works a value out once, for repeated use. */
  keep(value: Value): { readonly setup: string; readonly kept: Value } {
    if (value.isStable) return { setup: '', kept: value };
    const local = this.local(value.form);
    const kept = { ...local.value, least: value.least, most: value.most, isStable: true };
    return { setup: `${value.code} ${local.store}`, kept };
  }

  declarations(): string {
    return Object.entries(this.most)
      .flatMap(([type, count]) => Array.from({ length: count }, (_, index) => `(local $${type}_${index + 1} ${type})`))
      .join(' ');
  }
}

export function localNamed(form: Form, names: readonly string[]): Local {
  const reads = names.map((name) => `local.get ${name}`);
  const parts = isArray(form) ? { address: reads[0], length: reads[1] } : {};
  return {
    value: { ...computed(form, reads.join(' ')), ...parts },
    store: names
      .map((name) => `local.set ${name}`)
      .reverse()
      .join(' '),
  };
}
