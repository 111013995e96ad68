// What the Share dialog offers: a pane for each way out of the page.
import { writingCSV } from '../core/csv.ts';
import { unhurried } from '../core/slices.ts';
import { authoredCSV } from '../page/authored.ts';
import { addressOf } from '../page/cue-address.ts';
import { make } from '../page/dom.ts';
import { challengePane } from './challenge-pane.ts';
import { fixTheme } from './colours.ts';
import { address, iframe, tag } from './markup.ts';
import { button, copyable, menu, type Pane, row, type Sharing, save, sender } from './pane.ts';
import { picturePane } from './picture-pane.ts';
import { singleFile } from './single-file.ts';

export const PANES: Pane[] = [
  { name: 'Link', isOffered: ({ home, cue }) => Boolean(home || cue?.source), build: linkPane },
  { name: 'Tag', build: tagPane },
  { name: 'Iframe', isOffered: ({ home }) => home !== '', build: iframePane },
  { name: 'Picture', build: picturePane },
  { name: 'File', build: filePane },
  challengePane,
];

function linkPane(sharing: Sharing): Node[] {
  const { state, home, cue } = sharing;
  const links = [];
  if (cue?.source)
    links.push({
      label: 'To this sentence',
      url: addressOf(cue.source),
      advice: 'Opens this page at the sentence that you chose, and plays it in the figure.',
    });
  if (home)
    links.push({
      label: 'To the figure alone',
      url: address(state, home),
      advice: 'Opens the figure just as you have it now, on a page of its own.',
    });
  // The warning about this computer is for the address that is offered first.
  return chosenLink({ ...sharing, home: links[0]?.url ?? home }, links);
}

function chosenLink(
  sharing: Sharing,
  links: { label: string; url: string; advice: string }[],
): Node[] {
  const choice = menu(
    'Where it leads',
    Object.fromEntries(links.map(({ label }) => label).entries()),
    '0',
  );
  const chosen = () => links[choice.selectedIndex] as (typeof links)[number];
  const advice = new Text(chosen().advice);
  choice.addEventListener('change', () => Object.assign(advice, { data: chosen().advice }));
  const send = sender(sharing, 'Send…', () => ({ url: chosen().url }));
  return copyable(
    sharing,
    'Link',
    advice,
    () => chosen().url,
    ...send,
    ...(links.length > 1 ? [choice] : []),
  );
}

function tagPane(sharing: Sharing): Node[] {
  const advice = 'For a page that takes HTML. One script line serves any number of figures.';
  return copyable(sharing, 'Tag', advice, () => tag(sharing.state, sharing.home));
}

function iframePane(sharing: Sharing): Node[] {
  const advice =
    'For a host that forbids scripts, such as a course system. The figure fits the frame.';
  const { state, home } = sharing;
  const { theme: given, ...others } = state.options;
  const themes = { auto: 'Auto', light: 'Light', dark: 'Dark' };
  const theme = menu('Theme', themes, String(given).trim().toLowerCase());
  theme.value ||= 'auto';
  const options = () => (theme.value === 'auto' ? others : { ...others, theme: theme.value });
  return copyable(
    sharing,
    'Iframe',
    advice,
    () => iframe({ ...state, options: options() }, home),
    ...(fixTheme(state.colours) ? [] : [theme]),
  );
}

function filePane(sharing: Sharing): Node[] {
  const { live, state, home } = sharing;
  const html = async () => new Blob([await singleFile(state, { home })], { type: 'text/html' });
  const csv = async () => {
    const rows = await unhurried(writingCSV(live.session, authoredCSV(live.host, live.session)));
    // Without the mark, Excel takes UTF-8 for its own code page.
    return new Blob(['\ufeff', rows], { type: 'text/csv' });
  };
  return [
    make('p', {}, 'The live figure in one HTML file, which opens from disk and needs no network.'),
    make('p', {}, 'Send it by e-mail, hand it out to a class, or take it to a lecture hall.'),
    row(button('Save HTML', () => save(sharing, 'html', html), 'primary')),
    make('hr'),
    make(
      'p',
      {},
      'Its data, for a spreadsheet: a row for each step of a replay, or the results so far.',
    ),
    row(button('Save CSV', () => save(sharing, 'csv', csv))),
  ];
}
