// Small helpers for the controls that workbench.html lays out.
import { make } from '../../js/page/dom.ts';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function inputsIn(id: string): HTMLInputElement[] {
  return [...byId(id).querySelectorAll('input')];
}

export function onClick(id: string, use: () => unknown): void {
  byId(id).addEventListener('click', use);
}

/** `name` tells it from its like in a list, for a screen reader. */
export function button(label: string, name: string, use: () => unknown): HTMLButtonElement {
  const made = make('button', { 'aria-label': name }, label);
  made.addEventListener('click', use);
  return made;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return make('label', { class: 'field' }, `${label} `, control);
}
