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
  'counts-figure': {
    'sixteen squares': counts(13_079_255),
    'this table': sets({ view: 'table', size: '7' }),
    'Turn everything left of it upside down': ({ params, facts }) =>
      params.view === 'odd' && facts.terms[2] - facts.terms[4] === 18 - 16,
  },
  'box-figure': {
    'have them all counted': ({ facts }) => facts.distinct === 2339,
    'paint the board': sets({ mode: 'board' }),
    'pick other pieces': sets({ mode: 'pieces' }),
    'Choose any three pentominoes': ({ facts, params }) =>
      params.board === '3x5' && facts.solutions > 0,
    'pack the tetrominoes': (figure) => figure.params.goal === 'pack' && tiled(figure),
  },
  'mixed-figure': { 'There are eight solutions': tilings(8), none: tilings(0) },
  'small-figure': {
    'a cylinder': tilings(140),
    'a half twist': tilings(0),
    'the pentominoes': (figure) => figure.params.surface === 'mobius' && tiled(figure),
  },
  'star-figure': { 'just fill': tiled, octagon: tiled, octagons: tiled, pennies: tiled },
  'frames-figure': {
    'one of each colour': (figure) => figure.params.apart === 'edge' && tiled(figure),
    second: ({ params }) => params.board !== 'frames',
  },
  'binary-figure': {
    sixteen: counts(16),
    reversed: counts(10),
    inverted: counts(6),
    rotated: counts(14),
    'the table': sets({ view: 'table' }),
  },
  'slotted-figure': {
    'two sets': ({ facts }) => facts.solutions === 16,
    'both can be built': solved,
  },
  'stroke-figure': { 'Watch that one': solved, 'the sixteen words': unbegun(16) },
  'problems-figure': {
    '32 solutions': tilings(32),
    line: solved,
    'length five': ({ facts }) => facts.oddVertices === 6 && facts.verdict === 'impossible',
  },
  'code-figure': {
    'a cube': unbegun(8),
    'all sixteen': unbegun(16),
    'reversible words of even length': ({ facts }) => facts.even > facts.odd,
    'odd length': (figure) => figure.facts.even === figure.facts.odd && solvable(figure),
    'succeed at six': (figure) => figure.params.length === '6' && solvable(figure),
  },
  'glass-figure': {
    'The usual pips': ({ facts }) => !facts.solved,
    'This pair': solved,
    'A search': solvable,
  },
};
