// Defines <half-twist>. This is all that a page loads until a figure nears the viewport.
import { HalfTwistElement } from './page/element.ts';
import { watchForProse } from './page/prose-loader.ts';

export type { FigureError } from './core/error.ts';
export type * from './core/types.ts';
export type { LastCue } from './page/cue.ts';
export { HalfTwistElement };

declare global {
  interface HTMLElementTagNameMap {
    'half-twist': HalfTwistElement;
  }
}

if (globalThis.customElements && !customElements.get('half-twist')) {
  customElements.define('half-twist', HalfTwistElement);
  watchForProse();
}
