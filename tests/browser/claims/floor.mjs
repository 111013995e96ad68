// What each sentence of index.html says of its figure, once its cue is over.
const learnt =
  (shifts, mirrors) =>
  ({ facts }) =>
    facts.right && facts.shifts.length === shifts && facts.mirrors === mirrors;
const shown =
  (surface, view) =>
  ({ params }) =>
    params.surface === surface && params.view === view;
const home = ({ facts, opening }) => facts.row === opening.row && facts.col === opening.col;
const homeMirrored = (figure) => home(figure) && figure.facts.mirrored;
const threeFifths = (fields) => (figure) => Math.abs(figure.facts.first / fields - 0.6) < 0.05;

export default {
  'opening-figure': { 'like these': ({ params }) => params.yaw === '60' },
  'paper-figure': {
    'Roll it up': ({ params }) => params.roll === '1',
    'Send it round': homeMirrored,
  },
  'eye-figure': {
    'Step to your left': ({ facts, opening }) => facts.row === opening.row - 1 && facts.up === 1,
    'drive a whole lap': homeMirrored,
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
  'double-figure': {
    'spread out from the mat': ({ facts }) => facts.found === 2 * facts.fields,
    'a wall across the strip': ({ facts }) => facts.found === facts.fields && facts.orientable,
  },
  'cut-figure': { 'Cut it': ({ facts, params }) => params.cut === '1' && !facts.orientable },
  'trees-figure': {
    'Play it through': ({ facts }) => facts.first !== null,
    'its two fields differ in colour': ({ facts, params }) =>
      params.rule === 'colour' && params.size === '3x5' && facts.first !== null,
  },
  'patches-figure': { start: threeFifths(64 ** 2), 'larger floor': threeFifths(256 ** 2) },
  'measured-figure': { 'measure it now': ({ facts }) => Math.abs(facts.fit.pc - 0.592746) < 0.001 },
  'round-figure': { 'see what happens': ({ facts }) => facts.status === 'contradiction' },
  'learner-figure': {
    'Watch it fold': learnt(1, true),
    cylinder: learnt(1, false),
    torus: learnt(2, false),
    'Möbius strip': learnt(1, true),
    'Klein bottle': learnt(2, true),
  },
};
