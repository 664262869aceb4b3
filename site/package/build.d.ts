declare module "*/wasm.js" {
  /** The core, as `pack` leaves it. The build writes this file. Any bundler can take it, as it is only a module. */
  const packed: string;
  export default packed;
}
