/** Emscripten's script for halftwist-robot.wasm, which scripts/lib/bundle.mjs finds. */
declare module 'halftwist:glue/robot' {
  const glue: import('../core/module.ts').Glue;
  export default glue;
}
