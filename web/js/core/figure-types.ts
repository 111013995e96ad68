// Written by the build, from the figures' tables. Change those, not this file.
// biome-ignore-all format: it is generated
import type { Choice, Facts, Given } from './values.ts';

/** Each figure's parameters and facts, by its id. */
export interface FigureTypes {
  'drive': {
    params: {
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective' | 'box'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** Draws a random room when no room is given. 0 is the figure's own example. */
      seed?: Given;
      /** What other characters of the room stand for, as in floor=1 or furniture=# start=@. Given just one of floor and furniture, all that is not named is the other. */
      legend?: Given;
      /** Rows of . for floor, # for furniture and one * for the start, at most 256×256. It may also be a spreadsheet, a program's list or a Moving AI map. */
      room?: Given;
      /** The side that the robot's ^ points through at the start, then m if it is mirrored. */
      frame?: Choice<'0' | '1' | '2' | '3' | '0m' | '1m' | '2m' | '3m'>;
      /** What the robot is told: ^ > v <, U R D L, N E S W or ↑ → ↓ ←, at most a million. A number after one repeats it. */
      commands?: Given;
      /** The arrow keys move the editing cursor, not the robot. */
      editing?: Given;
      /** Playing goes on at a steady speed and never ends. It does not jump if the robot ends as it has stood before. */
      loop?: Given;
      /** Stand on the start, mirrored from how the robot began, or on every field within reach. */
      goal?: Choice<'none' | 'mirrored' | 'clean'>;
      /** The par is not shown before the win, just as where there is no way. */
      secret?: Given;
      /** The reader has said that the goal cannot be met. */
      claim?: Given;
      /** The command, from 1, that a hint is shown for, or 0. */
      hint?: Given;
      /** The reader has had a hint, or been shown a way. */
      helped?: Given;
      /** The flat map, the plane tiled with its copies, the surface in space, or the robot's own view from above (robot) or from just behind it (eye). 3D needs a floor that has a shape in space, and all but that and the map need one that unrolls. */
      view?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye'>;
      /** A second view of the same moment, or the robot on its double cover. */
      beside?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye' | 'cover' | 'none'>;
      /** How far the view has come from the map: 0 is the map, and 1 is the view itself. */
      blend?: Given;
      /** In 3D, how far the map is rolled up, twisted and glued: 0 is flat and 1 is closed. */
      roll?: Given;
      /** In 3D, the degrees turned from the usual view. */
      yaw?: Given;
      /** In 3D, the degrees tilted from the usual view. */
      pitch?: Given;
      /** In 3D, a drag on the paper paints furniture or carries the start, instead of turning the view. */
      arrange?: Given;
      /** Gives each edge a handle: tap it for a wall, a mirror or a fold, or drag it to another. */
      edges?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The robot's row, from 0. */
      row: number;
      /** Its column, from 0. */
      col: number;
      /** The side of the map that its ^ points through: 0 top, 1 right, 2 bottom, 3 left. */
      up: number;
      /** Whether it is mirrored on the map. */
      mirrored: boolean;
      /** Commands so far that met a wall or furniture. */
      bumps: number;
      /** Fields visited so far. */
      cleaned: number;
      /** Fields that can be reached from the start. */
      reachable: number;
      /** Whether the goal has been met by now. */
      won: boolean;
      /** The fewest commands that meet it. Null if none do, or if cleaning over 20 fields leaves it unknown. */
      par: number | null;
      /** The commands that the win took. */
      score: number | null;
      /** Whether a hint or a way was shown. */
      helped: boolean;
      /** Won, or rightly said to be impossible. */
      done: boolean;
    };
  };
  'walk': {
    params: {
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective' | 'box'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** Draws a random room when no room is given. 0 is the figure's own example. */
      seed?: Given;
      /** What other characters of the room stand for, as in floor=1 or furniture=# start=@. Given just one of floor and furniture, all that is not named is the other. */
      legend?: Given;
      /** Rows of . for floor, # for furniture and one * for the start, at most 256×256. It may also be a spreadsheet, a program's list or a Moving AI map. */
      room?: Given;
      /** The side that the robot's ^ points through at the start, then m if it is mirrored. */
      frame?: Choice<'0' | '1' | '2' | '3' | '0m' | '1m' | '2m' | '3m'>;
      /** The order in which the walk tries the map's sides. */
      order?: Given;
      /** Also shows a robot that is told the map's directions, not its own. */
      compare?: Given;
      /** The flat map, the plane tiled with its copies, the surface in space, or the robot's own view from above (robot) or from just behind it (eye). 3D needs a floor that has a shape in space, and all but that and the map need one that unrolls. */
      view?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye'>;
      /** A second view of the same moment, or the robot on its double cover. */
      beside?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye' | 'cover' | 'none'>;
      /** How far the view has come from the map: 0 is the map, and 1 is the view itself. */
      blend?: Given;
      /** In 3D, how far the map is rolled up, twisted and glued: 0 is flat and 1 is closed. */
      roll?: Given;
      /** In 3D, the degrees turned from the usual view. */
      yaw?: Given;
      /** In 3D, the degrees tilted from the usual view. */
      pitch?: Given;
      /** In 3D, a drag on the paper paints furniture or carries the start, instead of turning the view. */
      arrange?: Given;
      /** Gives each edge a handle: tap it for a wall, a mirror or a fold, or drag it to another. */
      edges?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The robot's row, from 0. */
      row: number;
      /** Its column, from 0. */
      col: number;
      /** The side of the map that its ^ points through: 0 top, 1 right, 2 bottom, 3 left. */
      up: number;
      /** Whether it is mirrored on the map. */
      mirrored: boolean;
      /** Commands so far that met a wall or furniture. */
      bumps: number;
      /** Fields visited so far. */
      cleaned: number;
      /** Fields that can be reached from the start. */
      reachable: number;
      /** The whole walk, in the robot's own directions. */
      commands: string;
      /** The same walk, in the map's directions. */
      mapCommands: string;
      /** The first command, from 1, at which the two differ. */
      firstWrong: number | null;
    };
  };
  'cover': {
    params: {
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective' | 'box'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** Draws a random room when no room is given. 0 is the figure's own example. */
      seed?: Given;
      /** What other characters of the room stand for, as in floor=1 or furniture=# start=@. Given just one of floor and furniture, all that is not named is the other. */
      legend?: Given;
      /** Rows of . for floor, # for furniture and one * for the start, at most 256×256. It may also be a spreadsheet, a program's list or a Moving AI map. */
      room?: Given;
      /** The flat map, the plane tiled with its copies, or the surface in space. The plane needs a floor that unrolls, and 3D one that has a shape in space. */
      view?: Choice<'map' | 'plane' | '3d'>;
      /** How far the view has come from the map: 0 is the map, and 1 is the view itself. */
      blend?: Given;
      /** In 3D, how far the map is rolled up, twisted and glued: 0 is flat and 1 is closed. */
      roll?: Given;
      /** In 3D, how far a Möbius strip is cut down its middle and opened out, from 0 to 1. */
      cut?: Given;
      /** In 3D, the degrees turned from the usual view. */
      yaw?: Given;
      /** In 3D, the degrees tilted from the usual view. */
      pitch?: Given;
      /** In 3D, a drag on the paper paints furniture or carries the start, instead of turning the view. */
      arrange?: Given;
      /** Gives each edge a handle: tap it for a wall, a mirror or a fold, or drag it to another. */
      edges?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Fields that can be reached from the start. */
      fields: number;
      /** Pairs (field, mirrored) that can be reached: as many, or twice as many. */
      pairs: number;
      /** Whether no loop from the start mirrors the robot. */
      orientable: boolean;
      /** Pairs found by this step. */
      found: number;
      /** The commands of a shortest mirroring loop, or empty. */
      loop: string;
    };
  };
  'forest': {
    params: {
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** One number, or rows by columns. At most 16×16. */
      size?: Given;
      /** Shuffles the fields when no order is given. */
      seed?: Given;
      /** The fields to lay, as row,column from 0. */
      lay?: Given;
      /** With twist, an edge has bit 1 if it crosses a twist or is a mirror. With colour every edge has, and the forest two-colours the floor. With none it is plain union-find, and the fields are numbered from 0. */
      rule?: Choice<'twist' | 'colour' | 'none'>;
      /** Each climb hangs the fields that it passes straight from the root. */
      compress?: Given;
      /** The smaller tree goes under the larger. In a tie, and without this, the new field's stays on top. */
      balance?: Given;
      /** Shows the same step beside it with neither union by size nor compression. A forest that has neither is shown beside one with both. */
      compare?: Given;
      /** Shows only the order of laying, with empty arrays. The facts hold the answer. */
      question?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Fields laid so far. */
      laid: number;
      /** Trees in the forest. */
      groups: number;
      /** How many fields were laid at the first contradiction, once it has come. */
      first: number | null;
      /** The longest climb to a root. */
      depth: number;
      /** Each claim so far: its two fields, its bit, and what came of it. */
      joins: { a: [number, number]; b: [number, number]; bit: number; outcome: 'joined' | 'agrees' | 'contradicts' }[];
      /** For each field in the order laid, its parent's place in that order, from 0. A root has its own. */
      parents: number[];
      /** For each, the fields in its tree. One that is no longer a root keeps its last count. */
      sizes: number[];
      /** Parent links followed so far, by the two finds of each claim. */
      hops: number;
      /** With `compare`, the hops of the second forest. */
      otherHops?: number;
    };
  };
  'percolation': {
    params: {
      /** What is waited for: a loop that mirrors the robot, a cluster that spans from the top row to the bottom (flat or cylinder), or a loop that wraps across the left and right seam (cylinder or torus), across either seam or across each (torus). */
      event?: Choice<'mirror' | 'span' | 'wrap' | 'wrap-any' | 'wrap-both'>;
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** One number, or rows by columns, such as 64 or 3x6. At most 1024×1024. */
      size?: Given;
      /** Decides the order in which the furniture leaves, when none is given. */
      seed?: Given;
      /** The fields to lay, as row,column from 0, or random. Repeats are skipped. A first line with one number is the size, as in an algorithms course's file: the pairs then count from 1 unless one has a 0, and the event is span by default. */
      lay?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Fields of floor so far. */
      laid: number;
      /** How many there were when the event first happened, once it has. */
      first: number | null;
      /** Patches of floor. */
      clusters: number;
      /** Fields in the largest. */
      largest: number;
      /** For span, the fields that are joined to the top row. */
      full?: number;
      /** The floor so far, in rows split by /. */
      room: string;
    };
  };
  'threshold': {
    params: {
      /** What is waited for: a loop that mirrors the robot, a cluster that spans from the top row to the bottom (flat or cylinder), or a loop that wraps across the left and right seam (cylinder or torus), across either seam or across each (torus). */
      event?: Choice<'mirror' | 'span' | 'wrap' | 'wrap-any' | 'wrap-both'>;
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** Up to 16 sizes, such as 8,16,3x6, each at most 4096×4096. The squares are fitted. */
      sizes?: Given;
      /** How many random orders to try on each size. */
      trials?: Given;
      /** Decides every order. */
      seed?: Given;
      /** Both have exactly the same law. Plain lays every field in turn; runs draws most of the floor at once, and is many times faster. */
      method?: Choice<'runs' | 'plain'>;
      /** Which of the two to show. A wide figure with curves has the histograms too, and naming either in only shows it regardless. */
      chart?: Choice<'curves' | 'histograms'>;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** For each size, the trials done, and the mean share of floor at which the event came, with its deviation and standard error. */
      results: { size: string; trials: number; mean: number | null; sd: number | null; se: number | null }[];
      /** The threshold that the squares point at, with its error, the fitted curve's coefficients, and how well it fits. A wrap on the torus is fitted to Pinson's chance, with no curve. */
      fit: { pc: number; error: number; a: number | null; b: number | null; chiSquare: number; freedom: number } | null;
    };
  };
  'blind': {
    params: {
      /** How the edges of the map are glued. An edge word has a letter for each of the top, right, bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for a glued pair, and the same letter twice for a pair glued with a flip. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** Draws a random room when no room is given. 0 is the figure's own example. */
      seed?: Given;
      /** What other characters of the room stand for, as in floor=1 or furniture=# start=@. Given just one of floor and furniture, all that is not named is the other. */
      legend?: Given;
      /** Rows of . for floor, # for furniture and one * for the start, at most 256×256. It may also be a spreadsheet, a program's list or a Moving AI map. */
      room?: Given;
      /** The side that the robot's ^ points through at the start, then m if it is mirrored. */
      frame?: Choice<'0' | '1' | '2' | '3' | '0m' | '1m' | '2m' | '3m'>;
      /** An arrow dock carries an F, which tells the robot which way round it has come home. A round one does not. */
      dock?: Choice<'arrow' | 'round'>;
      /** What the robot is told if its explorer is given, written as for drive. */
      commands?: Given;
      /** Where the robot looks next. doubling takes the nearest unknown field within a radius; thrifty looks for the dock first; canny needs the fewest moves; given obeys commands. */
      explorer?: Choice<'canny' | 'thrifty' | 'doubling' | 'given'>;
      /** The commands that canny chose, packed. The figure fills them in, so that links and tags replay them. */
      chosen?: Given;
      /** The arrow keys move the editing cursor, not the robot. */
      editing?: Given;
      /** The flat map, the plane tiled with its copies, the surface in space, or the robot's own view from above (robot) or from just behind it (eye). 3D needs a floor that has a shape in space, and all but that and the map need one that unrolls. */
      view?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye'>;
      /** A second view of the same moment, or the robot on its double cover. */
      beside?: Choice<'map' | 'plane' | '3d' | 'robot' | 'eye' | 'cover' | 'none'>;
      /** How far the view has come from the map: 0 is the map, and 1 is the view itself. */
      blend?: Given;
      /** In 3D, how far the map is rolled up, twisted and glued: 0 is flat and 1 is closed. */
      roll?: Given;
      /** In 3D, the degrees turned from the usual view. */
      yaw?: Given;
      /** In 3D, the degrees tilted from the usual view. */
      pitch?: Given;
      /** In 3D, a drag on the paper paints furniture or carries the start, instead of turning the view. */
      arrange?: Given;
      /** Gives each edge a handle: tap it for a wall, a mirror or a fold, or drag it to another. */
      edges?: Given;
      /** A room with dust and furniture, or a plain diagram. A large room is always plain. */
      look?: Choice<'room' | 'plain'>;
      /** Fields to point out, as row,column from 0. At most 1,000. */
      highlight?: Given;
      /** Numbers the rows and the columns, from 0. */
      coordinates?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** What the robot is doing. */
      status: 'exploring' | 'stopped' | 'contradiction';
      /** Its commands so far. */
      commands: string;
      /** Those that moved it. */
      moves: number;
      /** Those that did not. */
      bumps: number;
      /** Fields of floor on its map. */
      mapped: number;
      /** Fields that it has really visited. */
      cleaned: number;
      /** Whether a symmetry that it has learnt is a glide or a mirror. */
      mirrors: boolean;
      /** A basis of the shifts that it knows, in rows and columns. */
      shifts: [number, number][];
      /** One symmetry for each turn or flip that it knows. */
      reps: { matrix: number[]; shift: [number, number] }[];
      /** How far from the dock thrifty or doubling is looking. */
      radius: number | null;
      /** At a contradiction, the pairs of places that cannot be one field. */
      clashes: [number, number][][];
      /** Whether its map is right, once it has finished. */
      right: boolean | null;
      /** The group that it knows, by Conway's signature and the crystallographers' name. */
      group: { signature: string; name: string };
    };
  };
  'survey': {
    params: {
      /** Which experiment to run. */
      question?: Choice<'walk' | 'cover' | 'dock' | 'moves' | 'race'>;
      /** For moves: the explorer that races doubling. */
      explorer?: Choice<'canny' | 'thrifty'>;
      /** How many random rooms to try in all. */
      rooms?: Given;
      /** Decides the rooms. */
      seed?: Given;
      /** The room to show in its own replay, from 1, or 0 to show them all. */
      open?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** For walk: rooms whose floor crosses the seam. */
      crossing?: number;
      /** For walk: those in which the map's directions go wrong. */
      wrong?: number;
      /** For cover: rooms with no mirroring loop. */
      orientable?: number;
      /** For cover: rooms with one. */
      mirroring?: number;
      /** For dock: rooms in which the robot's map is right. */
      right?: number;
      /** For dock: those in which it contradicts itself. */
      contradicted?: number;
      /** For dock: those in which it is wrong, with no warning. */
      misled?: number;
      /** For moves: each explorer's mean moves for a new field, on flat floors. */
      flat?: { doubling: number | null; thrifty: number | null; canny?: number | null };
      /** The same, on tori. */
      torus?: { doubling: number | null; thrifty: number | null; canny?: number | null };
      /** The same, on Möbius strips. */
      mobius?: { doubling: number | null; thrifty: number | null; canny?: number | null };
      /** The same, on Klein bottles. */
      klein?: { doubling: number | null; thrifty: number | null; canny?: number | null };
      /** For race: strips on which both methods find the same first loop. */
      agreed?: number;
      /** For race: the search's mean operations a strip. */
      search?: number | null;
      /** For race: those of union-find. */
      unionFind?: number | null;
      /** Rooms tried so far. */
      rooms: number;
      /** The room that is open, as a link to its own figure, with that figure's facts. */
      replay: { link: string; facts: Facts } | null;
    };
  };
  'ring': {
    params: {
      /** Ringsanity has the eight expansions, and Ringiana the four swaps as well. */
      game?: Choice<'ringiana' | 'ringsanity'>;
      /** Supplies the start and the target: 1 to 32, or blog1, blog3 or blog10. */
      level?: Given;
      /** Four trees, each a colour digit or two trees in brackets: (01)223. */
      start?: Given;
      /** The ring to reach, or “any” for one colour to a quadrant. */
      target?: Given;
      /** The word so far, such as e6248 or e5s2s3: at most 1,000 moves. */
      moves?: Given;
      /** Whether a solution is shown whole, on the timeline, or only its first move. */
      reveal?: Choice<'solution' | 'hint'>;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** How the search for a shortest word ended, if it has. */
      verdict: 'solved' | 'impossible' | 'gave-up' | null;
      /** That word. */
      solution: string | null;
      /** Its length. */
      distance: number | null;
      /** No shorter word exists. */
      atLeast: number;
      /** The length of the shortest seen so far. */
      atMost: number | null;
      /** Positions that the search has met. */
      positions: number;
      /** The ring after the reader's moves so far. */
      state: string;
      /** Whether that meets the goal. */
      solved: boolean;
      /** Those moves. */
      word: string;
      /** The brackets in that ring. */
      brackets: number;
      /** The fewest moves for the level, if the puzzle is a level. */
      par: number | null;
      /** Why the puzzle is impossible, if it is. */
      reason: string | null;
      /** The ring that is showing, once the step is among the solver's moves. */
      answer: string | null;
    };
  };
  'thompson': {
    params: {
      /** The element, as at most 100 moves: e6248, e5s2s3. */
      word?: Given;
      /** A word to compare with the first, or to compose with it. */
      other?: Given;
      /** Whose moves make the shortest word and the growth. A swap needs Ringiana’s. */
      game?: Choice<'ringsanity' | 'ringiana'>;
      /** How far the growth is counted: up to 7 in T, or 6 in V. */
      radius?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** How the search for a shortest word ended, if it has. */
      verdict: 'solved' | 'impossible' | 'gave-up' | null;
      /** That word. */
      solution: string | null;
      /** Its length. */
      distance: number | null;
      /** No shorter word exists. */
      atLeast: number;
      /** The length of the shortest seen so far. */
      atMost: number | null;
      /** Positions that the search has met. */
      positions: number;
      /** The smallest of Thompson's groups that holds the word so far. */
      group: 'F' | 'T' | 'V';
      /** Whether it moves nothing. */
      identity: boolean;
      /** Its reduced table: each arc's address, and that of the arc it goes to. */
      pieces: [string, string][];
      /** Whether it is the same element as the second word. */
      equal: boolean;
      /** The inverse of the whole word. */
      inverse: string;
      /** The elements at each distance from the identity, as far as they are counted. */
      growth: number[];
    };
  };
  'self-similar': {
    params: {
      /** The number that is outlined, and that the caption follows. */
      follow?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Whole copies on show: 1 or 2. */
      copies: number;
      /** The half, 0 or 1, that the followed number is in, while they are apart. */
      half: number | null;
      /** What that number is now called. */
      number: number;
    };
  };
  'polyforms': {
    params: {
      /** What the pieces are made of. */
      cell?: Choice<'square' | 'triangle' | 'hexagon' | 'octagon' | 'penny'>;
      /** Which symmetries make two pieces the same. Triangles, hexagons and octagons are free, one-sided or fixed, and pennies are free. */
      type?: Choice<'free' | 'parallel' | 'diagonal' | 'one-sided' | 'oriented-parallel' | 'oriented-diagonal' | 'polar-one-sided' | 'fixed'>;
      /** Cells in a piece: up to 16 squares, 10 triangles, 7 hexagons, 7 octagons or 5 pennies. */
      size?: Given;
      /** The pieces (up to 8 squares), the table of counts, Burnside's sum, or why two types agree at small odd sizes. */
      view?: Choice<'pieces' | 'table' | 'sum' | 'odd'>;
      /** The catalogue opens at the page that has the piece with this number. */
      show?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** How many pieces there are, once they are counted. */
      count: number | null;
      /** The terms of Burnside's sum: the fixed pieces that each allowed symmetry keeps. Null for pennies. */
      terms: number[] | null;
    };
  };
  'tiling': {
    params: {
      /** How the edges of a rectangle of squares are glued: a name, or an edge word with no m. One that flips takes only free pieces, and one that turns them only types that may turn so. */
      surface?: Choice<'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein' | 'projective'>;
      /** For the torus alone: leaving a row to the right enters the row this many further down, counting on from the top after the last. */
      shift?: Given;
      /** What the pieces are made of. */
      cell?: Choice<'square' | 'triangle' | 'hexagon' | 'octagon' | 'penny'>;
      /** fill uses every piece and covers every cell. pack may leave cells bare, and choose may leave pieces over. A pentomino's letter asks for six marked bars in a symmetric shape, whose marks make that pentomino. */
      goal?: Choice<'fill' | 'pack' | 'choose' | 'f' | 'i' | 'l' | 'n' | 'p' | 't' | 'u' | 'v' | 'w' | 'x' | 'y' | 'z'>;
      /** What other characters of the board stand for, as in a room: floor=1 for its cells, or furniture=X for its holes. */
      legend?: Given;
      /** A size such as 6x10, rows of . for a cell and # for a hole (in a piece, # is a cell), or star, frames, octagon (triangles) or rosette (octagons, pennies). At most 512 cells. */
      board?: Given;
      /** Sets, each a type with sizes, letters or drawings: free:3 one-sided:4, L I P, or free:###/.#.+##*2. In a piece # is a cell (on a board, it is a hole). At most 128 pieces. */
      pieces?: Given;
      /** edge or corner keeps pieces of one set from touching, and sets keeps different sets from touching. */
      apart?: Choice<'none' | 'edge' | 'corner' | 'sets'>;
      /** The pieces on the board, each with the cells that it covers, numbered row by row from 0: 3:0,1,2,3,10. A search keeps them where they are. */
      placed?: Given;
      /** Whether run counts all the tilings, or stops at the first. */
      search?: Choice<'all' | 'one'>;
      /** The search gives up after this many million steps. */
      limit?: Given;
      /** The piece in hand, from 1. If it is on the board, the next one that is not. */
      hand?: Given;
      /** How each piece lies in the tray, a hexadecimal digit each: the turns clockwise, then the same mirrored. */
      turns?: Given;
      /** The cells chosen so far for the piece in hand, when it is made of pennies. */
      picked?: Given;
      /** Whether the picture is for playing, for painting the board, or for picking pieces. The last two are for squares, triangles and hexagons. */
      mode?: Choice<'play' | 'board' | 'pieces'>;
      /** The size of the pieces on offer while picking, or 0 for the puzzle's own. */
      palette?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The search is not over, has tried everything, has stopped at one tiling, or has met its limit. */
      status: 'open' | 'complete' | 'found' | 'gave-up';
      /** The ways to finish from the reader's pieces, once all are counted. */
      solutions: number | string | null;
      /** The same, up to the symmetries of a flat board. */
      distinct: number | string | null;
      /** Why there is no way, if there is a short reason. */
      reason: string | null;
      /** Pieces that the reader has laid. */
      laid: number;
      /** Whether those meet the goal. */
      solved: boolean;
      /** Those pieces, as `placed` takes them. */
      tiling: string;
      /** The search's tiling that is showing, in the same form. */
      answer: string | null;
    };
  };
  'words': {
    params: {
      /** The letters in a word. */
      length?: Given;
      /** Which changes leave a word the same: any of invert, reverse and rotate, or none. */
      same?: Given;
      /** The word whose class is picked out. */
      word?: Given;
      /** The classes themselves, or the table of how many there are. */
      view?: Choice<'classes' | 'table'>;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The classes. */
      count: number;
      /** The changes that leave a word the same, with the one that does nothing. */
      symmetries: number;
      /** The terms of Burnside's sum: the words that each of them keeps. */
      fixed: number[];
      /** The class of the chosen word. */
      members: string[];
    };
  };
  'debruijn': {
    params: {
      /** The letters in a word. */
      length?: Given;
      /** Which changes leave a word the same: any of invert, reverse and rotate, or none. */
      same?: Given;
      /** A ring closes up, and is counted up to rotation. A line has two ends. */
      shape?: Choice<'ring' | 'line'>;
      /** The letters so far. They are read up to the first repeat. */
      sequence?: Given;
      /** Which of the solutions found is shown. */
      pick?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The classes of words to meet. */
      classes: number;
      /** Those that the reader has met so far. */
      met: number;
      /** The reader's word that meets a class again. */
      repeat: string | null;
      /** Whether the reader's words are a solution. */
      solved: boolean;
      /** Whether those words can be finished, once that is known. */
      verdict: 'solved' | 'impossible' | 'dead-end' | 'gave-up' | null;
      /** Why the puzzle is impossible, if there is a short reason. */
      reason: string | null;
      /** The solver's solution that is picked. */
      solution: string | null;
      /** How many the puzzle has, if that is known. Above 2^53 it is a string of digits. */
      solutions: number | string | null;
      /** Its logarithm, where a theorem gives it. */
      solutionsLog2: number | null;
      /** Solutions that the search has counted so far. */
      counted: number;
      /** Whether that count met its limit. */
      countGaveUp: boolean;
      /** The ways to finish the reader's words, once all are counted. */
      completions: number | null;
      /** The reader's letters so far. */
      sequence: string;
      /** Vertices of the graph with an odd number of edges. Null if words rotate. */
      oddVertices: number | null;
    };
  };
  'gray': {
    params: {
      /** The letters in a word. */
      length?: Given;
      /** Which changes leave a word the same: any of invert, reverse and rotate, or none. */
      same?: Given;
      /** A ring closes up, and is counted up to rotation. A line has two ends. */
      shape?: Choice<'ring' | 'line'>;
      /** The words so far, between spaces. They are read up to the first repeat. */
      code?: Given;
      /** Which of the solutions found is shown. */
      pick?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The classes of words to meet. */
      classes: number;
      /** Those that the reader has met so far. */
      met: number;
      /** The reader's word that meets a class again. */
      repeat: string | null;
      /** Whether the reader's words are a solution. */
      solved: boolean;
      /** Whether those words can be finished, once that is known. */
      verdict: 'solved' | 'impossible' | 'dead-end' | 'gave-up' | null;
      /** Why the puzzle is impossible, if there is a short reason. */
      reason: string | null;
      /** The solver's solution that is picked. */
      solution: string | null;
      /** How many the puzzle has, if that is known. Above 2^53 it is a string of digits. */
      solutions: number | string | null;
      /** Its logarithm, where a theorem gives it. */
      solutionsLog2: number | null;
      /** Solutions that the search has counted so far. */
      counted: number;
      /** Whether that count met its limit. */
      countGaveUp: boolean;
      /** The ways to finish the reader's words, once all are counted. */
      completions: number | null;
      /** The reader's words so far. */
      code: string;
      /** Classes with an even number of 1s, if each class has one parity. */
      even: number | null;
      /** Those with an odd number. */
      odd: number | null;
    };
  };
  'sticks': {
    params: {
      /** One star from one stick of each kind, or two from two. */
      stars?: Choice<'1' | '2'>;
      /** Six words of four letters for each star, counterclockwise. */
      sticks?: Given;
      /** The stick that the buttons turn, from 1. */
      chosen?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Crossings that do not have a 1 over a 0. */
      clashes: number;
      /** Whether there are none. */
      solved: boolean;
      /** For each star, the 1s at its points. It needs six. */
      onesAtPoints: number[];
      /** The ways to make one star from one set, or to share two sets between two stars. */
      solutions: number;
    };
  };
  'dice': {
    params: {
      /** Six faces, each five rows of three places: o for a pip and . for none. A half turn must leave each face as it is. */
      first?: Given;
      /** The die that is laid on the first, written in the same way. */
      second?: Given;
      /** Decides which pair the search finds. */
      seed?: Given;
      /** The pair of faces shown large, counted along the table’s rows. */
      throw?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The reader's first die. */
      first: string;
      /** The second. */
      second: string;
      /** For each total from 0, the throws of the 36 that give it. */
      tally: number[];
      /** Throws that would have to change to match two ordinary dice. */
      misplaced: number;
      /** Whether there are none. */
      solved: boolean;
      /** How the search ended, if it has. */
      verdict: 'solved' | 'gave-up' | null;
      /** Changes of a pip that it has tried. */
      tries: number;
      /** The pair that it found. */
      answer: { first: string; second: string } | null;
    };
  };
  'guess': {
    params: {
      /** The six surfaces, or the 23 groups of rooms that may have mirrors and folds too. */
      deck?: Choice<'surfaces' | 'groups'>;
      /** Deals the hidden room. A seed gives the same room in every release. */
      seed?: Given;
      /** What the reader has told the robot, as in `drive`: at most 2,000 commands. */
      commands?: Given;
      /** The surface or group that the reader has named, or unknown if they gave up. While it is empty, the room is hidden. */
      answer?: Given;
      /** What the reader knew from a game that they had undone: some moves, or the room. */
      hindsight?: Choice<'none' | 'moves' | 'room'>;
      /** How far the latest 30 rooms have ever been played, as in 1:shown 2:14. The figure keeps it, and Undo leaves it alone. */
      played?: Given;
      /** The same as `played`, for the deck of groups. */
      'played-groups'?: Given;
      /** In the deck of groups, the family whose cards the reader is looking at. */
      family?: Choice<'none' | 'rosette' | 'frieze' | 'wallpaper' | 'mirror-wallpaper'>;
      /** The reader is choosing an answer, so the arrow keys move among the cards. */
      answering?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** Commands so far that moved the robot. */
      moves: number;
      /** Those that did not. */
      bumps: number;
      /** Fields of floor on the reader's map. */
      mapped: number;
      /** How often it has folded. */
      folds: number;
      /** Whether nothing on it is left to try. */
      complete: boolean;
      /** How the answer fared. This and all that follow are null while the room is hidden. */
      outcome: 'right' | 'early' | 'alike' | 'unlucky' | 'wrong' | 'gave-up' | null;
      /** Whether it was accepted, and given before the room had been seen. */
      won: boolean | null;
      /** The true surface, whose seams may lie a quarter turn round, or its edge word. */
      surface: string | null;
      /** The true room. */
      room: string | null;
      /** Fields that the reader has really visited. */
      cleaned: number | null;
      /** Fields of floor in the room. */
      reachable: number | null;
      /** The moves that thrifty needs there. */
      thrifty: number | null;
      /** The group of the true room. */
      group: { signature: string; name: string } | null;
    };
  };
  'atlas': {
    params: {
      /** The chosen pattern: a signature such as 4*2, a name such as p4g, a surface, or any edge word that unrolls. The names p1 and p2 mean the wallpapers. */
      surface?: Given;
      /** A sheet of patterns, the chosen one large beside the room, or that one alone. */
      view?: Choice<'sheet' | 'large' | 'alone'>;
      /** The patterns on the sheet. */
      family?: Choice<'rosettes' | 'friezes' | 'wallpapers' | 'all'>;
      /** Marks the mirror lines, the glide lines and the centres of turning. */
      symmetries?: Given;
      /** Outlines each copy of the room, and the room itself more boldly. */
      seams?: Given;
      /** What other characters of the room stand for, as in floor=1 or furniture=# start=@. Given just one of floor and furniture, all that is not named is the other. */
      legend?: Given;
      /** As in `drive`, but at most 16×16. Some gluings need a square, so floor is added below or to the right to make one. */
      room?: Given;
      /** What draws the trail, as in `drive`: at most 2,000 commands. The robot of every gluing obeys the same ones, and bumps where it must. */
      commands?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** The edge word of the chosen pattern. */
      word: string;
      /** Conway's signature of that gluing's group. */
      signature: string;
      /** The crystallographers' name for it. */
      name: string;
      /** The signature of the subgroup that the furniture lets a robot find. */
      learnable: string;
      /** The signatures of the patterns that the view has. */
      shown: string[];
      /** The robot's row, on the chosen gluing. */
      row: number;
      /** Its column. */
      col: number;
      /** Whether it is mirrored. */
      mirrored: boolean;
      /** Commands so far that did not move it. */
      bumps: number;
    };
  };
  'hops': {
    params: {
      /** The side of the largest square floor that is laid. */
      largest?: Choice<'16' | '32' | '64'>;
      /** Draws the random orders. */
      seed?: Given;
      /** The parts to show, with at least one panel. A control that is named comes out of More. */
      only?: Given;
      /** The parts to leave out. */
      hide?: Given;
    };
    facts: {
      /** For each side and kind: the mean hops of five shuffles, the most hops of any order tried, which order that was, and up to 16×16 its fields as `forest` takes them. */
      results: { size: number; balance: boolean; compress: boolean; random: number; worst: number; order: 'comb' | 'pairs' | 'shuffle'; lay: string | null }[];
    };
  };
}
