/** Makes an element. Strings among the children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Sets an attribute, or removes it for an empty value. An unchanged one is left alone. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const styled = new WeakMap<HTMLElement, Record<string, string>>();

/** Sets the properties whose values differ from those that it last gave them. */
export function setStyle(element: HTMLElement, properties: Record<string, string>): void {
  const before = styled.get(element);
  for (const name in properties) {
    const value = properties[name] as string;
    if (value !== before?.[name]) element.style.setProperty(name, value);
  }
  styled.set(element, properties);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
