import { unpack } from "../src/engine/carried.ts";

// The package's build puts this in place of src/engine/download.ts.

export const packedCore = async (): Promise<string> => (await import("./wasm.js")).default;

export const downloadCore = async (): Promise<ArrayBuffer> => unpack(await packedCore());
