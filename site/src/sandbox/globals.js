// Runs inside the sandbox before any user's code, and gives it the globals of the contest's JavaScript.
// `write` and `read` are its only ways out.
(write, read, seed) => {
  function show(value, depth) {
    if (typeof value === "string") return depth > 0 ? JSON.stringify(value) : value;
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    const isList = Symbol.iterator in value && typeof value.next !== "function";
    if (depth > 3) return isList ? "[…]" : "{…}";
    if (isList) return `[${Array.from(value, (item) => show(item, depth + 1)).join(", ")}]`;
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
    return `{ ${fields.join(", ")} }`;
  }
  const printer =
    (toOutput) =>
    (...values) =>
      write(values.map((value) => show(value, 0)).join(" "), toOutput);
  const [log, error] = [printer(1), printer(0)];

  function clone(value, seen) {
    if (typeof value !== "object" || value === null) return value;
    if (seen.has(value)) return seen.get(value);
    if (ArrayBuffer.isView(value)) return value.slice();
    const copy = new ([Array, Map, Set].find((kind) => value instanceof kind) ?? Object)();
    seen.set(value, copy);
    if (copy instanceof Map) for (const [key, item] of value) copy.set(clone(key, seen), clone(item, seen));
    else if (copy instanceof Set) for (const item of value) copy.add(clone(item, seen));
    else for (const key of Object.keys(value)) copy[key] = clone(value[key], seen);
    return copy;
  }

  let state = Math.imul(seed + 1, 0x9e3779b9) || 1;
  Math.random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };

  const began = Date.now();
  const exports = {};
  Object.assign(globalThis, {
    console: { log, info: log, debug: log, error, warn: error },
    print: log,
    printErr: error,
    readline: () => read(),
    performance: { now: () => Date.now() - began },
    structuredClone: (value) => clone(value, new Map()),
    // Compilers and bundlers write to these.
    module: { exports },
    exports,
  });
};
