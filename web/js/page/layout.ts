// Which parts of a figure are on show, and so how tall it is. The same sum is done before the wasm
// has come and after, and the shell fits whatever height it gets. Nothing here needs the DOM.
import type { Entry } from 'halftwist:registry';

/** What an author has asked for. `only` and `hide` are lists of names. */
export interface Choice {
  only?: string;
  hide?: string;
  controls?: string;
  /** A sum of `RIGHTS`. */
  rights?: number;
}

export interface Layout {
  /** The names of the transport's parts that are on show, and `bar` if there may be one. */
  parts: string[];
  caption: boolean;
  /** Where it is narrow, the transport takes two rows. */
  twoRows: boolean;
  /** Where it is narrow, Share gives way. */
  compact: boolean;
  /** Where it is narrow, whatever would crowd the picture goes under More. */
  folds: boolean;
  hasControls: boolean;
  /** The height in pixels of the picture and the controls, in a wide and in a narrow figure. */
  wide: number;
  narrow: number;
  /** The same of the picture alone, with its margins. A wide figure's bar may take some of it. */
  picture: { wide: number; narrow: number };
}

/** As in styles.css: below this width of figure, the narrow height holds. */
export const NARROW = 584;

/** These follow web/shell. A row of controls includes the gap below it. */
const MARGINS = 24;
const ROW = { wide: 44, narrow: 52, second: 50 };
/** With three lines of caption, this is four fifths of a phone's 720 px. */
const PHONE = 500;
const TEXT_AREA = 110;
/** How many buttons' room each part takes on a phone, where four fit beside a track. */
const BUTTONS: Record<string, number> = { play: 1, stepper: 2, run: 2, undo: 1, share: 1, more: 1 };

/** The words of a list, however they were split. */
export function wordsIn(list = ''): string[] {
  return list.toLowerCase().match(/[^\s,;"'[\]]+/g) ?? [];
}

export function layoutOf(entry: Entry, choice: Choice): Layout {
  const { controls, rights = ~0 } = choice;
  const [only, hide] = [wordsIn(choice.only), wordsIn(choice.hide)];
  const chosen = only.length > 0;
  const isUsual = (name: string, place: string) =>
    place === 'panel' || (controls !== 'none' && (controls !== 'compact' || name !== 'more'));
  const { parts = [] } = entry;
  const shown = parts.filter(
    ([name, place, needs]) =>
      (chosen ? only.includes(name) : isUsual(name, place) && place !== 'more') &&
      !hide.includes(name) &&
      (!needs || needs & rights),
  );
  const namesAt = (where: string) =>
    shown.filter(([, place]) => place === where).map(([name]) => name);

  const transport = namesAt('transport');
  const compact = controls === 'compact' && !chosen;
  const buttons = transport.reduce((sum, name) => sum + (BUTTONS[name] ?? 0), 0);
  const hasTrack = transport.includes('scrubber') || transport.includes('run');
  const folds = !chosen && transport.includes('more');
  const twoRows = !compact && !folds && hasTrack && buttons > 4;

  const [bar, brought] = [namesAt('bar').length, namesAt('more')];
  const hasControls = transport.length + brought.length + bar > 0;
  const text = brought.includes(entry.content ?? '') ? TEXT_AREA : 0;
  const thinPanels = shown.filter(([, place]) => place === 'panel').map((part) => part[4] ?? 0);
  const thin = thinPanels.includes(0) ? 0 : thinPanels.reduce((sum, one) => sum + one, 0);
  const unstacked = parts.reduce(
    (sum, part) => sum + (shown.includes(part) ? 0 : (part[3] ?? 0)),
    0,
  );

  // A figure's wide height allows for its bar, but not for what `only` brings out of More.
  const wideRows =
    Math.sign(transport.length) + Math.ceil(brought.length / 3) + (thin && Math.sign(bar));
  // On a phone a lone part of the bar sits beside Undo and More. Folding leaves a bar only to play with.
  const isPlayed = entry.toy ?? parts.some(([name]) => name === 'pad');
  const isGuest = bar === 1 && transport.length > 0 && !hasTrack;
  const barRows = folds ? Number(bar > 0 && isPlayed) : isGuest ? 0 : Math.ceil(bar / 4);
  const rows = Math.sign(transport.length) + Number(twoRows) + barRows + brought.length;
  const rowsHeight = (count: number) => count && ROW.narrow + (count - 1) * ROW.second;
  const tallest = PHONE - MARGINS - rowsHeight(Math.min(rows, 2));
  const picture = {
    wide: (thin || entry.wide) + MARGINS,
    narrow: Math.min(thin || entry.narrow - unstacked, tallest) + MARGINS,
  };
  return {
    parts: chosen || controls !== 'none' ? [...transport, 'bar'] : [],
    caption: namesAt('caption').length > 0,
    twoRows,
    compact,
    folds,
    hasControls,
    wide: picture.wide + text + Math.max(Number(hasControls), wideRows) * ROW.wide,
    narrow: picture.narrow + text + rowsHeight(rows),
    picture,
  };
}
