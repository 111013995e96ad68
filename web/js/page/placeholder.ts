// The shadow tree of a figure as plain markup, which the build writes into the essays. It has the
// element's own styles, and so its height, before any script has run. ShadowTree replaces it.

import { roles } from 'halftwist:registry';
import type { Theme } from '../core/types.ts';
import { controlsOf, entryFor, rightsOf, word } from './attributes.ts';
import { captionRules } from './caption-room.ts';
import { type Layout, layoutOf } from './layout.ts';
import css from './styles.css';

export interface Placeholder {
  layout: Layout;
  /** The element's first child. `caption` is HTML, for a reader without scripts. */
  template(caption: string): string;
}

function colourRules(theme: Theme): string {
  const rules = roles
    .filter(({ name }) => ['paper', 'ink', 'muted', 'upright'].includes(name))
    .map((role) => `--_${role.name}:#${role[theme].toString(16).padStart(6, '0')}`);
  return `.frame{${rules.join(';')}}`;
}

/** `captions` are the author's, which it keeps room for. */
export function placeholder(
  attributes: Record<string, string | undefined>,
  figure: string,
  captions: { html: string; from: string }[],
): Placeholder {
  const host = { getAttribute: (name: string) => attributes[name] ?? null } as Element;
  const layout = layoutOf(entryFor(figure), {
    only: word(host, 'only'),
    hide: word(host, 'hide'),
    controls: controlsOf(host),
    rights: rightsOf(host),
  });
  const classes = ['frame', layout.hasControls ? '' : 'bare', layout.caption ? '' : 'uncaptioned'];
  const replacesOurs = captions.some(({ from }) => Number.parseFloat(from) === 0);
  const colours =
    word(host, 'theme') === 'mono'
      ? colourRules('mono')
      : `${colourRules('light')}@media screen and (prefers-color-scheme:dark){${colourRules('dark')}}`;
  const template = (caption: string) => `<template shadowrootmode="open">
    <style>${colours}${captionRules()}${css}</style>
    <div class="holder"><div class="outer">
      <div class="${classes.join(' ')}" style="--wide:${layout.wide}px;--narrow:${layout.narrow}px">
        <div class="top"><slot></slot></div>
        <div class="captions" style="${replacesOurs ? '--caption-lines:1' : ''}">
          <p class="caption"><noscript>${caption}</noscript></p>
          ${captions.map(({ html }) => `<p class="copy">${html}</p>`).join('')}
        </div>
      </div>
    </div></div>
  </template>`;
  return { layout, template };
}
