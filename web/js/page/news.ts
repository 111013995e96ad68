// What the runtime tells all of a page's elements.

/** Each is called when a subject has come, whoever asked for it. */
export const onLoaded = new Set<() => void>();
/** Each is called when a `lang` has changed round any figure. */
export const onLangChange = new Set<() => void>();
