export type Float = 'figure' | 'table';

/** What a `\ref` prints. A section prints its title, as the site numbers none. */
export interface Target {
  text: string;
  float?: Float;
}

/** Numbers what can be referred to. A reference may come before its label, so it is read from an earlier pass. */
export class Labels {
  readonly targets = new Map<string, Target>();
  /** What a caption belongs to. */
  float: Float = 'figure';
  /** What a label would name. */
  current?: Target;
  isReferredTo = false;
  readonly #counts = { figure: 0, table: 0, equation: 0 };

  next(kind: Float | 'equation'): Target {
    this.current = { text: String(++this.#counts[kind]), ...(kind !== 'equation' && { float: kind }) };
    return this.current;
  }

  add(label: string): void {
    if (this.current) this.targets.set(label, this.current);
  }
}
