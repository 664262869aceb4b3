// Runs inside the sandbox, for code that deepening.ts has rewritten. Such a function's body is a generator, which
// yields the calls that it makes. So its frames are kept in a list, and not on the browser's small stack.
(mostCalls) => {
  class Call {
    constructor(steps) {
      this.steps = steps;
    }
  }
  let depth = 0;
  /** Whether the rewritten function that is being entered is to hand back its Call, and not run it. */
  let isYielded = false;

  function finish(first) {
    const calls = [first];
    let [way, value] = ["next", undefined];
    for (depth++; calls.length > 0; ) {
      let done = true;
      try {
        ({ done, value } = calls.at(-1).steps[way](value));
        way = "next";
      } catch (error) {
        [way, value] = ["throw", error];
      }
      if (done) {
        calls.pop();
        depth--;
      } else if (value instanceof Call) {
        calls.push(value);
        depth++;
      }
    }
    if (way === "throw") throw value;
    return value;
  }

  /** The results of a callback on a list's items, until one is `enough`. */
  function* visit(list, callback, self, enough = () => false) {
    const results = new Array(list.length);
    for (let i = 0; i < results.length; i++) {
      if (!(i in list)) continue;
      results[i] = yield enter(self, callback, list[i], i, list);
      if (enough(results[i])) break;
    }
    return results;
  }
  const isFalsy = (result) => !result;
  const listMethod = (conclude, enough) =>
    function* (callback, self) {
      return conclude(yield* visit(this, callback, self, enough), this);
    };
  function* forEachEntry(callback, self) {
    for (const [key, value] of this.entries()) yield enter(self, callback, value, key, this);
  }
  function* reduce(callback, ...start) {
    let total = start.length > 0 ? start[0] : this[0];
    for (let i = start.length > 0 ? 0 : 1; i < this.length; i++) {
      if (i in this) total = yield enter(undefined, callback, total, this[i], i, this);
    }
    return total;
  }

  /** The built-ins that a recursion usually passes through, as generators. */
  const lists = Array.prototype;
  const standIns = new Map([
    [lists.forEach, listMethod(() => undefined)],
    [lists.map, listMethod((results) => results)],
    [lists.flatMap, listMethod((results) => results.flat())],
    [lists.filter, listMethod((results, list) => lists.filter.call(list, (_, i) => results[i]))],
    [lists.some, listMethod((results) => results.some(Boolean), Boolean)],
    [lists.every, listMethod((results) => results.every(Boolean), isFalsy)],
    [lists.find, listMethod((results, list) => list[results.findIndex(Boolean)], Boolean)],
    [lists.findIndex, listMethod((results) => results.findIndex(Boolean), Boolean)],
    [lists.reduce, reduce],
    [Map.prototype.forEach, forEachEntry],
    [Set.prototype.forEach, forEachEntry],
  ]);

  const { call, apply, bind, toString: sourceOf } = Function.prototype;
  const [bindings, rewritten] = [new WeakMap(), new WeakMap()];
  Function.prototype.bind = function (self, ...given) {
    const bound = bind.call(this, self, ...given);
    bindings.set(bound, [self, this, ...given]);
    return bound;
  };

  /** A Call to be yielded, or else the result of a function that has not been rewritten. */
  function enter(self, callee, ...given) {
    if (depth >= mostCalls) throw new InternalError("stack overflow");
    if (callee === call) return enter(given[0], self, ...given.slice(1));
    if (callee === apply) return enter(given[0], self, ...Array.from(given[1] ?? []));
    if (bindings.has(callee)) return enter(...bindings.get(callee), ...given);
    if (standIns.has(callee)) return new Call(standIns.get(callee).apply(self, given));
    if (typeof callee === "function" && !rewritten.has(callee)) {
      rewritten.set(callee, /^[^(={]*\(\.\.\.\$given\)/.test(sourceOf.call(callee)));
    }
    isYielded = rewritten.get(callee) === true;
    return Reflect.apply(callee, self, given);
  }

  Object.assign(globalThis, {
    $self: undefined,
    $enter: enter,
    $result: (value) => value,
    $begin(self, given, body) {
      const wasYielded = isYielded;
      isYielded = false;
      const begun = new Call(body.apply(self, given));
      return wasYielded ? begun : finish(begun);
    },
  });
};
