/** Points by priority, first in, first out among equals. Priorities are few and shared, so each has one list. */
export class PointQueue {
  private readonly lists: Map<number, number[]> = new Map();
  /** In descending order. */
  private readonly priorities: number[] = [];

  push(priority: number, x: number, y: number): void {
    const list = this.lists.get(priority);
    if (list !== undefined) {
      list.push(x, y);
      return;
    }
    this.lists.set(priority, [x, y]);
    let [low, high] = [0, this.priorities.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.priorities[middle] > priority) low = middle + 1;
      else high = middle;
    }
    this.priorities.splice(low, 0, priority);
  }

  /** Infinity if the queue is empty. */
  get lowest(): number {
    return this.priorities.at(-1) ?? Infinity;
  }

  /** Takes all the points of the lowest priority, as x, y, x, y and so on. */
  popLowest(): number[] {
    const priority = this.priorities.pop() as number;
    const points = this.lists.get(priority) as number[];
    this.lists.delete(priority);
    return points;
  }
}
