declare module "virtual:wasm-size" {
  /** The wasm's length in bytes. A server that compresses it reports another. */
  const bytes: number;
  export default bytes;
}

declare module "virtual:opening" {
  /** The position that the playground opens on, already analysed. */
  const findings: import("./engine/analysis.ts").Findings & { readonly seed: string };
  export default findings;
}

declare module "*/wasm_exec.js" {
  export default function defineGo(scope: object): new () => {
    importObject: WebAssembly.Imports;
    env: Record<string, string>;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
}
