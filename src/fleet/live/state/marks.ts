/** A whole number from 0 for some cells, which are all forgotten in constant time. */
export class Marks {
  private readonly values: Int32Array;
  /** Stored values are offset by this, and lesser ones are from before the last `clear`. */
  private base: number = 1;
  private top: number = 1;

  constructor(cells: number) {
    this.values = new Int32Array(cells);
  }

  clear(): void {
    if (this.top >= 2 ** 30) {
      this.values.fill(0);
      this.top = 0;
    }
    this.base = ++this.top;
  }

  has(cell: number): boolean {
    return this.values[cell] >= this.base;
  }

  /** Negative for a cell with no mark. */
  get(cell: number): number {
    return this.values[cell] - this.base;
  }

  setAll(): void {
    this.values.fill(this.base);
  }

  set(cell: number, value: number): void {
    this.values[cell] = this.base + value;
    this.top = Math.max(this.top, this.base + value);
  }
}
