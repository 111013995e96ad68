/** The address of dist/, with its last slash. */
export const home = new URL('..', import.meta.url).href;

/** Not bundled in, so that it shares its code and its wasm with the page's element. */
export function library(): Promise<typeof import('halftwist/core')> {
  return import(`${home}core.js`);
}
