// React and Vue set a property where an element has one, and many frameworks always do.
import { OPTIONS, PARAMS } from './attributes.ts';

/** What a framework may give for an attribute. `null` and `undefined` remove it. */
export type Value = string | number | boolean | readonly (string | number)[] | null | undefined;

export function reflect(element: Element, name: string, value: Value): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** For an attribute that needs no value. */
export function reflectFlag(element: Element, name: string, value: Value): void {
  reflect(element, name, value === true ? '' : value === false ? null : value);
}

/** Gives a property to each attribute that has no member of its own. */
export function defineProperties(prototype: HTMLElement): void {
  for (const name of [...OPTIONS, ...PARAMS]) {
    if (name in prototype) continue;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element) {
        return this.getAttribute(name);
      },
      set(this: Element, value: Value) {
        reflect(this, name, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides the real one, until it is set again. */
export function adoptProperties(element: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if (!OPTIONS.includes(name) && !PARAMS.includes(name)) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
