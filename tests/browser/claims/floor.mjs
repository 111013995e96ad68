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
const threeFifths = (fields) => (figure) => Math.abs(figure.facts.first / fields - 0.6) < 0.05;

export default {
  'paper-figure': {
    'lay it flat': ({ params }) => params.roll === '0',
    'roll it up again': ({ params }) => params.roll === '1',
    'send the robot round once': (figure) => home(figure) && figure.facts.mirrored,
  },
  'map-figure': {
    'done a lap': (figure) => home(figure) && figure.facts.mirrored,
    'Lay copies of the map end to end': shown('mobius', 'plane'),
    'A second lap': (figure) => home(figure) && figure.steps === 14 && !figure.facts.mirrored,
  },
  'told-figure': {
    'Watch it': ({ facts }) => facts.firstWrong === 11,
    'drive into the wall': ({ step, facts }) => step === facts.firstWrong,
  },
  'glued-figure': {
    cylinder: shown('cylinder', '3d'),
    torus: shown('torus', '3d'),
    'Klein bottle': shown('klein', '3d'),
    'projective plane': shown('projective', 'map'),
    box: shown('box', '3d'),
  },
  'double-figure': {
    'spread out from the dock': ({ facts }) => facts.found === 2 * facts.fields,
    'down the middle': ({ facts, params }) => params.cut === '1' && !facts.orientable,
  },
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
