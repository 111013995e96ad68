// Tries one robot in some rooms, and tells the page as it goes. The page can end it at any moment.
import { loadArena } from '../js/robot/arena.ts';
import type { Dealt } from '../js/robot/trial.ts';
import { faultOf, loadRobot } from './lab/load.ts';
import { captureConsole } from './lab/logging.ts';
import type { Errand, News } from './lab/messages.ts';

/** A robot that is on the move says so this often, or the page would take it for stuck. */
const HEARTBEAT_MS = 100;
/** In a single room, so many commands are sent one by one: any may be the last before a loop. */
const PROMPT_COMMANDS = 5000;

const tell: (news: News) => void = postMessage.bind(globalThis);

async function carryOut({ robot, rooms }: Errand): Promise<void> {
  const arena = await loadArena(new URL('../halftwist-robot.wasm', import.meta.url));
  let unsent = '';
  let sentAt = 0;
  let prompt = 'room' in rooms ? PROMPT_COMMANDS : 0;

  function sendCommands(): void {
    tell({ kind: 'commands', commands: unsent });
    unsent = '';
    sentAt = performance.now();
  }

  function note(command: string): void {
    unsent += command;
    if (prompt-- > 0 || performance.now() - sentAt > HEARTBEAT_MS) sendCommands();
  }

  function* dealing(): Generator<Dealt> {
    if ('room' in rooms) yield rooms;
    else
      for (const surface of rooms.surfaces)
        for (let i = 0; i < rooms.count; i++) yield arena.deal({ surface, sides: rooms.sides }, i);
  }

  captureConsole((text) => tell({ kind: 'log', text }));
  tell({ kind: 'started' });
  try {
    const entrant = 'name' in robot ? robot.name : await loadRobot(robot.source);
    for (const dealt of dealing()) {
      unsent = '';
      tell({ kind: 'room', dealt });
      tell({ kind: 'trial', dealt, trial: arena.tryRoom(entrant, dealt, note) });
    }
    tell({ kind: 'done' });
  } catch (thrown) {
    sendCommands();
    tell({ kind: 'fault', fault: faultOf(thrown) });
  }
}

addEventListener('message', ({ data }) => carryOut(data).catch(() => tell({ kind: 'broken' })), {
  once: true,
});
