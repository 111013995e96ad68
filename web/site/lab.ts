// The lab: an editor, and two ways to try the robot that is in it.
import { Desk } from './lab/desk.ts';
import { Output } from './lab/output.ts';
import { Replay } from './lab/replay.ts';
import { Scoring } from './lab/scoring.ts';
import { byId, onClick } from './workbench/page.ts';

const desk = new Desk(markOldResults);
const output = new Output(desk.editor);
const replay = new Replay(output, markOldResults);
const scoring = new Scoring(output, replay);

function markOldResults(): void {
  const isOld = (source?: string) => source !== undefined && source !== desk.editor.text;
  byId('replay-old').hidden = !isOld(replay.source);
  byId('scores-old').hidden = !isOld(scoring.source);
  output.markOld();
}

function run(): void {
  void replay.run(desk.editor.text);
}

function score(): void {
  void scoring.start(desk.editor.text);
  markOldResults();
}

onClick('run', run);
onClick('score', score);
addEventListener(
  'keydown',
  (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    // On a link, these keys open a new tab.
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.shiftKey) score();
    else run();
  },
  { capture: true },
);
