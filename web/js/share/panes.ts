// What the Share dialog offers: a pane for each way out of the page.

import { writingCSV } from '../core/csv.ts';
import { en } from '../core/language.ts';
import { unhurried } from '../core/slices.ts';
import { authoredCSV } from '../page/authored.ts';
import { addressOf } from '../page/cue-address.ts';
import { make } from '../page/dom.ts';
import { write } from '../page/words.ts';
import { challengePane } from './challenge-pane.ts';
import { fixTheme } from './colours.ts';
import { address, iframe, tag } from './markup.ts';
import {
  button,
  copyable,
  menu,
  type Pane,
  paragraph,
  row,
  type Sharing,
  save,
  sender,
} from './pane.ts';
import { picturePane } from './picture-pane.ts';
import { singleFile } from './single-file.ts';

export const PANES: Pane[] = [
  { name: en('Link'), isOffered: ({ home, cue }) => Boolean(home || cue?.source), build: linkPane },
  { name: en('Tag'), build: tagPane },
  { name: en('Iframe'), isOffered: ({ home }) => home !== '', build: iframePane },
  { name: en('Picture'), build: picturePane },
  { name: en('File'), build: filePane },
  challengePane,
];

function linkPane(sharing: Sharing): Node[] {
  const { state, home, cue } = sharing;
  const links = [];
  if (cue?.source)
    links.push({
      label: en('To this sentence'),
      url: addressOf(cue.source),
      advice: en('Opens this page at the sentence that you chose, and plays it in the figure.'),
    });
  if (home)
    links.push({
      label: en('To the figure alone'),
      url: address(state, home),
      advice: en('Opens the figure just as you have it now, on a page of its own.'),
    });
  // The warning about this computer is for the address that is offered first.
  return chosenLink({ ...sharing, home: links[0]?.url ?? home }, links);
}

function chosenLink(
  sharing: Sharing,
  links: { label: string; url: string; advice: string }[],
): Node[] {
  const { language } = sharing;
  const choice = menu(
    language,
    en('Where it leads'),
    Object.fromEntries(links.map(({ label }) => label).entries()),
    '0',
  );
  const chosen = () => links[choice.selectedIndex] as (typeof links)[number];
  const advice = make('p');
  const advise = () => write(advice, language.say(chosen().advice));
  advise();
  choice.addEventListener('change', advise);
  const send = sender(sharing, language.say('Send…'), () => ({ url: chosen().url }));
  return copyable(
    sharing,
    'link',
    advice,
    () => chosen().url,
    ...send,
    ...(links.length > 1 ? [choice] : []),
  );
}

function tagPane(sharing: Sharing): Node[] {
  const advice = sharing.language.say(
    'For a page that takes HTML. One script line serves any number of figures.',
  );
  return copyable(sharing, 'tag', paragraph(advice), () => tag(sharing.state, sharing.home));
}

function iframePane(sharing: Sharing): Node[] {
  const { state, home, language } = sharing;
  const advice = language.say(
    'For a host that forbids scripts, such as a course system. The figure fits the frame.',
  );
  const { theme: given, ...others } = state.options;
  const themes = {
    auto: en('Auto'),
    light: en('Light'),
    dark: en('Dark'),
    mono: en('Black and white'),
  };
  const theme = menu(language, en('Theme'), themes, String(given).trim().toLowerCase());
  theme.value ||= 'auto';
  const options = () => (theme.value === 'auto' ? others : { ...others, theme: theme.value });
  return copyable(
    sharing,
    'iframe',
    paragraph(advice),
    () => iframe({ ...state, options: options() }, home),
    ...(fixTheme(state.colours) ? [] : [theme]),
  );
}

function filePane(sharing: Sharing): Node[] {
  const { live, state, home, language } = sharing;
  const html = async () => new Blob([await singleFile(state, { home })], { type: 'text/html' });
  const csv = async () => {
    const rows = await unhurried(writingCSV(live.session, authoredCSV(live.host, live.session)));
    // Without the mark, Excel takes UTF-8 for its own code page.
    return new Blob(['\ufeff', rows], { type: 'text/csv' });
  };
  return [
    paragraph(
      language.say('The live figure in one HTML file, which opens from disk and needs no network.'),
    ),
    paragraph(
      language.say('Send it by e-mail, hand it out to a class, or take it to a lecture hall.'),
    ),
    row(button(language.say('Save HTML'), () => save(sharing, 'html', html), 'primary')),
    make('hr'),
    paragraph(
      language.say(
        'Its data, for a spreadsheet: a row for each step of a replay, or the results so far.',
      ),
    ),
    row(button(language.say('Save CSV'), () => save(sharing, 'csv', csv))),
  ];
}
