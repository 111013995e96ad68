// What an export keeps of its page: the author's colours and captions.

import type { Session } from '../core/session.ts';
import type { CsvOptions, SvgOptions, Theme } from '../core/types.ts';
import { controlsOf, entryFor } from './attributes.ts';
import { authorCaption, authorCaptions } from './caption.ts';
import { filledIn, indexAt, startOf } from './caption-text.ts';
import { layoutOf } from './layout.ts';
import { authorColours } from './palette.ts';

/** The author's caption for the session's step, unless the figure shows no caption. */
export function shownCaption(host: Element, session: Session): string | undefined {
  const text = authorCaption(host, session);
  if (text === undefined) return;
  const { only, hide } = session.params;
  const choice = { only, hide, controls: controlsOf(host) };
  return layoutOf(entryFor(session.state.figure), choice).caption ? text : undefined;
}

/** The options of a picture of the figure as its page shows it, where `given` does not differ. */
export function authored(
  host: Element,
  session: Session,
  shown: Theme,
  given: SvgOptions,
): SvgOptions {
  const { theme = shown, caption = shownCaption(host, session) } = given;
  return { ...given, theme, caption, colours: { ...authorColours(host, theme), ...given.colours } };
}

export function authoredCSV(host: Element, session: Session): CsvOptions {
  const captions = authorCaptions(host);
  const starts = captions.map(({ from }) => startOf(from, session));
  return {
    caption(step, facts) {
      const text = captions[indexAt(starts, step)]?.text;
      return text && filledIn(text, () => facts, session.language);
    },
  };
}
