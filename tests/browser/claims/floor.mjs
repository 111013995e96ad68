// What each sentence of index.html says of its figure, once its cue is over.
const shown =
  (surface, view) =>
  ({ params }) =>
    params.surface === surface && params.view === view;
const home = ({ facts, opening }) => facts.row === opening.row && facts.col === opening.col;
const homeMirrored = (figure) => home(figure) && figure.facts.mirrored;
const learnt =
  (shifts, mirrors) =>
  ({ facts }) =>
    facts.right && facts.shifts.length === shifts && facts.mirrors === mirrors;
const threeFifths = (fields) => (figure) => Math.abs(figure.facts.first / fields - 0.6) < 0.05;
const says = (words) => (figure) => figure.caption.includes(words);
const lastEdge =
  (bit, outcome) =>
  ({ facts }) =>
    facts.joins.at(-1).bit === bit && facts.joins.at(-1).outcome === outcome;
const guessed =
  (share, hasLoop) =>
  ({ facts }) =>
    facts.laid === share * 4096 && (facts.first !== null) === hasLoop;
const homeFacing = (up) => (figure) =>
  home(figure) && figure.facts.up === up && !figure.facts.mirrored;
const happened =
  (event, surface) =>
  ({ facts, params }) =>
    params.event === event && params.surface === surface && facts.first === facts.laid;
const named =
  (signature) =>
  ({ facts, opening }) =>
    facts.right && facts.group.signature === signature && opening.group.name === 'c1';

export default {
  'opening-figure': { 'like these': ({ params }) => params.yaw === '60' },
  'paper-figure': {
    'Roll it up': ({ params }) => params.roll === '1',
    'Send it round': homeMirrored,
  },
  'eye-figure': {
    'Step to your left': ({ facts, opening }) => facts.row === opening.row - 1 && facts.up === 1,
    'Drive round to your mat': ({ facts, opening }) =>
      facts.row === opening.row &&
      facts.col === opening.col - 1 &&
      facts.mirrored &&
      facts.par === 7,
  },
  'both-figure': { 'at the seam': ({ facts }) => facts.col === 0 && facts.mirrored },
  'map-figure': {
    'Up the map': ({ facts, opening }) => facts.row === opening.row - 1 && facts.mirrored,
    'A second lap': (figure) => home(figure) && figure.steps === 14 && !figure.facts.mirrored,
    'lay copies of the map end to end': shown('mobius', 'plane'),
  },
  'told-figure': {
    'Watch it': ({ facts }) => facts.firstWrong === 11,
    'drives into the wall': ({ step, facts }) => step === facts.firstWrong,
  },
  'glued-figure': {
    cylinder: (figure) => shown('cylinder', '3d')(figure) && figure.facts.firstWrong === null,
    torus: (figure) => shown('torus', '3d')(figure) && figure.facts.firstWrong === null,
    klein: shown('klein', '3d'),
    inside: shown('klein', 'eye'),
    projective: shown('projective', '3d'),
    box: shown('box', '3d'),
  },
  'edges-figure': {
    'the mirror': homeMirrored,
    'the fold': homeFacing(2),
    'tape the top to the left': homeFacing(1),
  },
  'double-figure': {
    'spread out from the mat': ({ facts }) => facts.found === 2 * facts.fields,
    'a wall across the strip': ({ facts }) => facts.found === facts.fields && facts.orientable,
  },
  'cut-figure': { 'Cut it': ({ facts, params }) => params.cut === '1' && !facts.orientable },
  'ring-figure': {
    'six fields': ({ facts }) => facts.laid === 6 && facts.first === null,
    'Watch it fail': ({ facts }) => facts.first === 5,
  },
  'bits-figure': {
    'bit-0': lastEdge(0, 'joined'),
    'bit-1': lastEdge(1, 'joined'),
    'two-patches': ({ facts }) => facts.groups === 2,
    'patches-join': (figure) => figure.facts.groups === 1 && says('3 fields turns over')(figure),
    'even-loop': lastEdge(0, 'agrees'),
    'odd-loop': lastEdge(0, 'contradicts'),
  },
  'trees-figure': {
    'turns a whole patch over': says('the new link’s bit is 1'),
    'with those habits': ({ facts }) => facts.laid === 18 && facts.depth === 1,
    'without them': ({ facts }) => facts.laid === 18 && facts.depth > 10,
  },
  'patches-figure': {
    'a quarter': guessed(0.25, false),
    'a half': guessed(0.5, false),
    'three quarters': guessed(0.75, true),
    'watch it happen': threeFifths(64 ** 2),
    'a second order': threeFifths(64 ** 2),
    'a third': threeFifths(64 ** 2),
    'a larger room': threeFifths(256 ** 2),
  },
  'measured-figure': {
    'more trials, in larger rooms': ({ facts }) => Math.abs(facts.fit.pc - 0.592746) < 0.001,
  },
  'water-figure': {
    'Find that moment': happened('span', 'flat'),
    'goes all the way round': happened('wrap', 'torus'),
    'wraps both ways': happened('wrap-both', 'torus'),
    'in a large one': threeFifths(256 ** 2),
  },
  'sheet-figure': {
    'sheet-start': ({ facts }) => facts.status === 'exploring' && facts.shifts.length === 0,
    'sheet-mat': says('The mat again, 5 to the right.'),
    'sheet-fold': learnt(1, false),
  },
  'round-figure': { 'see what happens': says('both floor and blocked') },
  'learner-figure': {
    '5 right and 1 up, flipped': says('Home, mirrored. The mat again, 5 right and 1 up.'),
    'Watch it fold': learnt(1, true),
    '10 to the right': ({ facts }) => String(facts.shifts) === '0,10',
    cylinder: learnt(1, false),
    torus: learnt(2, false),
    'Möbius strip': learnt(1, true),
    'Klein bottle': learnt(2, true),
  },
  'names-figure': {
    'Watch the name change': named('*2222'),
    'four folds': named('2222'),
    'a cone with mirrors round its rim': named('4*2'),
    'With three mirrors': named('*22∞'),
  },
  'rooms-figure': {
    'Try 150 of them': ({ facts }) => facts.rooms === 150 && Math.abs(facts.right - 30) < 8,
  },
};
