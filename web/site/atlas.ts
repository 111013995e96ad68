// atlas.html: every figure shows the reader's one room, and any pattern can be visited or saved.
import type { HalfTwistElement } from '../js/halftwist.ts';
import { shareOneRoom } from './atlas/one-room.ts';
import { addWaysOut } from './atlas/ways-out.ts';

const all = (selector: string) => [...document.querySelectorAll<HalfTwistElement>(selector)];

shareOneRoom(all('main half-twist'));
all('figure > half-twist').forEach(addWaysOut);
