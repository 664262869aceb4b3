// Runs inside the sandbox before any user's code, and gives it the globals of the contest's Node.
// The host's functions are its only ways out.
({ write, read, now, exit, overflowed, loadUtil }, seed) => {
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

  // Every clock is the host's, which can be slowed.
  const began = Date.now();
  Date.now = () => began + Math.floor(now());
  const OwnDate = new Proxy(Date, {
    construct: (date, given, kind) => Reflect.construct(date, given.length > 0 ? given : [Date.now()], kind),
  });
  function hrtime([seconds, nanoseconds] = [0, 0]) {
    const since = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
    return [Math.floor(since / 1e9), since % 1e9];
  }
  hrtime.bigint = () => BigInt(Math.round(now() * 1e6));
  const performance = { now: () => now() };

  function absent(name) {
    throw new ReferenceError(`'${name}' is not in the sandbox`);
  }
  const stream = (toOutput) => ({ write: (text) => write(String(text), toOutput) ?? true });
  const process = {
    stdout: stream(1),
    stderr: stream(0),
    get stdin() {
      return absent("process.stdin");
    },
    hrtime,
    uptime: () => now() / 1000,
    exit: () => exit(),
    nextTick: (call, ...given) => void Promise.resolve().then(() => call(...given)),
    argv: ["node", "bot.js"],
    env: {},
  };

  // Node's own formatting is slow to load, so it waits until it is needed. It expects two more of Node's globals.
  let loaded;
  function util() {
    if (loaded) return loaded;
    globalThis.Atomics = {};
    const module = {};
    loadUtil()(module, class URL {});
    delete globalThis.Atomics;
    loaded = module.exports;
    return loaded;
  }

  const modules = {
    util: {
      inspect: (...given) => util().inspect(...given),
      format: (...given) => util().format(...given),
    },
    perf_hooks: { performance },
    process,
  };
  function require(name) {
    const bare = name.replace(/^node:/, "");
    return Object.hasOwn(modules, bare) ? modules[bare] : absent(`require("${name}")`);
  }
  const exports = {};
  require.main = { exports };

  // A bot may catch and log every error. The host must still hear of an overflow, which it can cure.
  Object.defineProperty(InternalError.prototype, "name", {
    get() {
      if (this.message === "stack overflow") overflowed(this);
      return "InternalError";
    },
  });

  Error.captureStackTrace = () => {};
  Object.assign(globalThis, {
    global: globalThis,
    Date: OwnDate,
    readline: () => read(),
    structuredClone: (value) => clone(value, new Map()),
    queueMicrotask: process.nextTick,
    module: require.main,
    ...{ exports, require, process, performance },
  });
};
