// Runs inside the sandbox, and takes away the built-ins that came after Node 20. Each reads as undefined and can be
// assigned to, so that a polyfill works. The host hears of each reading, to explain the error that follows.
({ missed }) => {
  const newer = [
    ["", globalThis, "Iterator Float16Array"],
    ["Object.", Object, "groupBy"],
    ["Map.", Map, "groupBy"],
    ["Set.", Set, "groupBy"],
    ["Array.", Array, "fromAsync"],
    ["Promise.", Promise, "try withResolvers"],
    ["Math.", Math, "f16round sumPrecise"],
    ["RegExp.", RegExp, "escape"],
    ["Error.", Error, "isError"],
    ["Map.prototype.", Map.prototype, "getOrInsert getOrInsertComputed"],
    ["WeakMap.prototype.", WeakMap.prototype, "getOrInsert getOrInsertComputed"],
    ["Set.prototype.", Set.prototype, "union intersection difference symmetricDifference"],
    ["Set.prototype.", Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
    ["Iterator.prototype.", Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some every find"],
    ["ArrayBuffer.prototype.", ArrayBuffer.prototype, "detached transfer transferToFixedLength"],
    ["DataView.prototype.", DataView.prototype, "getFloat16 setFloat16"],
  ];
  for (const [prefix, owner, names] of newer) {
    for (const name of names.split(" ")) {
      Object.defineProperty(owner, name, {
        configurable: true,
        get: () => void missed(prefix + name),
        set(value) {
          Object.defineProperty(this ?? owner, name, { value, writable: true, configurable: true });
        },
      });
    }
  }
};
