/**
 * Runs in the page. Workers answer `ms` late, and the page's waits of about a frame last twice that, so a test that
 * reads the page without waiting for it fails every time, and not once in a hundred runs.
 */
export function installLag(ms: number): void {
  const later = setTimeout.bind(globalThis);
  const isBrief = (delay: number) => delay > 10 && delay < 50;
  Reflect.set(globalThis, "setTimeout", (act: () => void, delay = 0) => later(act, isBrief(delay) ? 2 * ms : delay));
  const hear = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage")?.set;
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(this: Worker, listener: (event: MessageEvent) => void) {
      hear?.call(this, (event: MessageEvent) => later(() => listener(event), ms));
    },
  });
}

/** Runs in a worker, which never answers again. */
export function fallSilent(): void {
  globalThis.postMessage = () => {};
}
