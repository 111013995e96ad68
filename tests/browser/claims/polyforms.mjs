// What each sentence of polyforms.html says of its figure, once its cue is over.
const counts =
  (count) =>
  ({ facts }) =>
    facts.count === count;
const tilings =
  (count) =>
  ({ facts }) =>
    facts.solutions === count;
const sets = (wanted) => (figure) =>
  Object.entries(wanted).every(([name, value]) => figure.params[name] === value);
const tiled = ({ facts }) => Boolean(facts.answer);
const solved = ({ facts }) => facts.solved;
const solvable = ({ facts }) => facts.verdict === 'solved';
const unbegun =
  (classes) =>
  ({ facts }) =>
    facts.classes === classes && !facts.solved && facts.reason === null;

export default {
  'classes-figure': { five: counts(5), seven: counts(7), nineteen: counts(19) },
  'sum-figure': { 'sixteen squares': counts(13_079_255) },
  'counts-figure': {
    'at 11': ({ params, facts }) =>
      params.size === '11' && facts.terms[2] - facts.terms[4] === 18 - 16,
  },
  'box-figure': { 'have them all counted': ({ facts }) => facts.distinct === 2339 },
  'own-figure': {
    'paint the board': sets({ mode: 'board' }),
    'pick other pieces': sets({ mode: 'pieces' }),
    'Choose any three pentominoes': ({ facts, params }) =>
      params.board === '3x5' && facts.solutions > 0,
    'pack the tetrominoes': (figure) => figure.params.goal === 'pack' && tiled(figure),
  },
  'mixed-figure': { 'There are eight solutions': tilings(8), none: tilings(0) },
  'glued-figure': {
    cylinder: tilings(140),
    'half-twist': tilings(0),
    strip: (figure) => figure.params.surface === 'mobius' && tiled(figure),
  },
  'star-figure': { star: tiled, triangles: tiled, octagons: tiled, pennies: tiled },
  'frames-figure': {
    'one of each colour': (figure) => figure.params.apart === 'edge' && tiled(figure),
    second: ({ params }) => params.board !== 'frames',
  },
  'binary-figure': {
    sixteen: counts(16),
    reversed: counts(10),
    inverted: counts(6),
    rotated: counts(14),
  },
  'kinds-figure': { 'The table': sets({ view: 'table' }) },
  'slotted-figure': {
    'The total is odd': ({ facts }) => facts.onesAtPoints[0] % 2 === 1 && facts.solutions === 0,
  },
  'traded-figure': {
    'both can be built': (figure) => solved(figure) && figure.facts.solutions === 16,
  },
  'window-figure': { 'Slide a window along this one': solved },
  'stroke-figure': { 'Watch that one': solved, 'the sixteen words': unbegun(16) },
  'problems-figure': {
    '32 solutions': tilings(32),
    line: solved,
    'length five': ({ facts }) => facts.oddVertices === 6 && facts.verdict === 'impossible',
  },
  'code-figure': {
    'all sixteen': unbegun(16),
  },
  'balance-figure': {
    'reversible words of even length': ({ facts }) => facts.even > facts.odd,
    'odd length': (figure) => figure.facts.even === figure.facts.odd && solvable(figure),
    'succeed at six': (figure) => figure.params.length === '6' && solvable(figure),
  },
  'glass-figure': {
    'This pair': solved,
    'A search': (figure) => !solved(figure) && solvable(figure),
  },
};
