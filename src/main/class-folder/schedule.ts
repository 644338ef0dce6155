/** Says when a recurring piece of work is next to be done. */
export class Schedule {
  #dueAt = -Infinity;

  get isDue(): boolean {
    return performance.now() >= this.#dueAt;
  }

  /** It is due again after so long, or with 0 at once. */
  after(milliseconds: number): void {
    this.#dueAt = performance.now() + milliseconds;
  }
}
