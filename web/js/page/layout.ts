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
  hasControls: boolean;
  /** The height in pixels of the picture and the controls, in a wide and in a narrow figure. */
  wide: number;
  narrow: number;
}

/** These follow web/shell. A row of controls includes the gap below it. */
const MARGINS = 24;
const ROW = { wide: 44, narrow: 52, second: 48 };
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
  const twoRows = !compact && hasTrack && buttons > 4;

  // A figure's own height allows for its bar, but not for what `only` brings out of More.
  const brought = namesAt('more');
  const hasControls = transport.length + brought.length + namesAt('bar').length > 0;
  const rowsOf = (perRow: number) =>
    Math.max(Number(hasControls), Math.sign(transport.length) + Math.ceil(brought.length / perRow));
  const rest = MARGINS + (brought.includes(entry.content ?? '') ? TEXT_AREA : 0);
  const unstacked = parts.reduce(
    (sum, part) => sum + (shown.includes(part) ? 0 : (part[3] ?? 0)),
    0,
  );
  return {
    parts: chosen || controls !== 'none' ? [...transport, 'bar'] : [],
    caption: namesAt('caption').length > 0,
    twoRows,
    compact,
    hasControls,
    wide: entry.wide + rest + rowsOf(3) * ROW.wide,
    narrow: entry.narrow - unstacked + rest + rowsOf(1) * ROW.narrow + (twoRows ? ROW.second : 0),
  };
}
