// The built halftwist/core, typed from its source so that type checking needs no build.

/** @type {typeof import('halftwist/core')} */
const core = await import(new URL('../../dist/core.js', import.meta.url).href);

export const { open, openLink, figures, explore, score, FigureError } = core;
