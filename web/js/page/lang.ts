// The language of the page round an element.

/** The element, and then the host of each shadow tree that it lies in. */
export function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}

/** The nearest `lang`, or nothing if the language is unknown. */
export function langOf(element: Element): string {
  const marked = hostsOf(element).map((host) => host.closest('[lang]'));
  return marked.find(Boolean)?.getAttribute('lang')?.trim() ?? '';
}

export function namesEnglish(lang: string): boolean {
  return /^en(?![a-z])/i.test(lang);
}
