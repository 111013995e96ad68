// play.html: one level at a time, chosen by the page's address, with the reader's progress.
import { make } from '../js/page/dom.ts';
import { isFigureLink, openChallenge } from './play/challenge.ts';
import { Level } from './play/level.ts';
import { postpone } from './play/postpone.ts';
import { Progress } from './play/progress.ts';
import { levelName, standing, tally, WORDS } from './play/words.ts';

const MAKE_YOUR_OWN = { id: 'make', label: WORDS.makeYourOwn };

const byId = (id: string) => document.getElementById(id) as HTMLElement;

const progress = new Progress(showProgress);
const challenge = new Level(byId('challenge'), MAKE_YOUR_OWN);
const sections = [...document.querySelectorAll<HTMLElement>('.level:not(#challenge)')];
const entries = sections.map((section, i) => {
  const following = sections[i + 1];
  const next = following ? { id: following.id, label: WORDS.next } : MAKE_YOUR_OWN;
  const level = new Level(section, next, (result) => progress.record(section.id, result));
  const button = make('a', { href: `#${section.id}` }, String(i + 1));
  const note = make('p', { class: 'standing' });
  section.prepend(note);
  // The address does not change when the present level is chosen again.
  button.addEventListener('click', () => setTimeout(() => level.takeKeys()));
  return { level, number: i + 1, button, note };
});
const levels = entries.map(({ level }) => level);

function showProgress(): void {
  for (const { level, number, button, note } of entries) {
    const best = progress.best(level.id);
    button.dataset.rank = best?.rank ?? 'unplayed';
    button.ariaLabel = button.title = levelName(number, level.title, best);
    note.textContent = standing(number, best);
  }
  const done = levels.filter(({ id }) => progress.best(id)).length;
  byId('tally').textContent = done > 0 ? tally(done, levels.length, progress.saved) : '';
  byId('forget').hidden = done === 0;
}

function show(shown: Level): void {
  for (const level of [...levels, challenge])
    level.section.toggleAttribute('data-current', level === shown);
  for (const { level, button } of entries) button.ariaCurrent = level === shown ? 'true' : null;
}

function firstUnplayed(): Level {
  return levels.find(({ id }) => !progress.best(id)) ?? (levels[0] as Level);
}

/** An address that names something else on the page leaves the game, and the keys, alone. */
async function followAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (isFigureLink(fragment)) {
    show(challenge);
    challenge.section.scrollIntoView();
    await openChallenge(challenge, fragment);
    return challenge.takeKeys();
  }
  const level = fragment ? levels.find(({ id }) => id === fragment) : firstUnplayed();
  if (!level) return;
  show(level);
  return level.takeKeys();
}

byId('forget').addEventListener('click', () => {
  if (!confirm(WORDS.reallyClear)) return;
  progress.clear();
  for (const level of levels) level.forget();
  location.assign(`#${firstUnplayed().id}`);
});

byId('levels').append(...entries.map(({ button }) => button));
for (const id of ['guess-figure', 'patterns-figure']) postpone(byId(id));
showProgress();
show(firstUnplayed());
void followAddress();
addEventListener('hashchange', followAddress);
