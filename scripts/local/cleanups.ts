/** What must be undone at the end, run once, the latest first. */
export class Cleanups {
  readonly #steps: (() => unknown)[] = [];
  #running?: Promise<void>;

  get started(): boolean {
    return this.#running !== undefined;
  }

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Returns the part, having noted that it must be closed. */
  closing<Part extends { close: () => unknown }>(part: Part): Part {
    this.add(() => part.close());
    return part;
  }

  run(): Promise<void> {
    return (this.#running ??= this.#runSteps());
  }

  async #runSteps(): Promise<void> {
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) {
      try {
        await step();
      } catch (error) {
        console.error(error);
      }
    }
  }
}
