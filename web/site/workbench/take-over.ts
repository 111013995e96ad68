import type { HalfTwistElement } from 'halftwist';
import { type Draft, RIGHTS } from './draft.ts';
import { choiceIn, type Part } from './parts.ts';

/** Makes a figure whole and unlocked, for Edit. Returns what its address had chosen, for the draft. */
export function takeOver(figure: HalfTwistElement, parts: Part[]): Partial<Draft> {
  const { only, hide } = figure.params;
  const taken: Partial<Draft> = only || hide ? choiceIn(parts, only, hide) : {};
  if (only) figure.act('set only');
  if (hide) figure.act('set hide');

  const allow = figure.getAttribute('allow')?.toLowerCase();
  if (allow) taken.rights = RIGHTS.filter((right) => allow.includes(right));
  if (figure.autoplay) taken.autoplay = true;
  if (figure.style.cssText) taken.style = figure.style.cssText;
  const alt = figure.getAttribute('alt');
  if (alt) taken.alt = alt;
  const theme = figure.getAttribute('theme')?.trim().toLowerCase() ?? '';
  if (['light', 'dark', 'mono'].includes(theme)) taken.theme = theme;
  for (const name of ['allow', 'controls', 'autoplay', 'remember', 'scale'])
    figure.removeAttribute(name);

  const captions = [...figure.querySelectorAll<HTMLElement>('[slot=caption]')];
  if (captions.length > 0)
    taken.captions = captions.map(({ dataset, textContent }) => ({
      from: dataset.from ?? '0',
      text: textContent ?? '',
    }));
  return taken;
}
