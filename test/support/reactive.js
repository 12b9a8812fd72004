/**
 * A deep proxy by the rules of Vue's `reactive`: it wraps plain objects, instances and arrays as they are read,
 * symbol keys included, and leaves functions, typed arrays and frozen objects bare. It wraps each object once.
 */
export function reactivity() {
  const proxies = new WeakMap();
  const watchers = [];
  let running;
  const handler = {
    get(target, key, receiver) {
      running?.reads.push([target, key]);
      return reactive(Reflect.get(target, key, receiver));
    },
    set(target, key, value) {
      const changed = target[key] !== value;
      target[key] = value;
      for (const { reads, run } of changed ? watchers : []) {
        if (reads.some(([object, name]) => object === target && name === key)) run();
      }
      return true;
    },
  };

  function reactive(value) {
    const isPlain = Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
    if (!isPlain || !Object.isExtensible(value)) return value;
    if (!proxies.has(value)) proxies.set(value, new Proxy(value, handler));
    return proxies.get(value);
  }

  /** A list of what `derive` gives: now, and again after each change to something that it has read. */
  function watch(derive) {
    const values = [];
    const watcher = {
      run() {
        watcher.reads = [];
        running = watcher;
        values.push(derive());
        running = undefined;
      },
    };
    watchers.push(watcher);
    watcher.run();
    return values;
  }

  return { reactive, watch };
}
