/** Runs in the page. Workers answer `ms` late, so a test that reads the page without waiting for it fails every time. */
export function installLag(ms: number): void {
  const later = setTimeout.bind(globalThis);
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
