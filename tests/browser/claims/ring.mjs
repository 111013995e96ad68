// What each sentence of ring.html says of its figure, once its cue is over.
const level =
  (name) =>
  ({ params, facts }) =>
    params.game === 'ringiana' && params.level === name && !facts.solved;
const group =
  (name) =>
  ({ facts }) =>
    facts.group === name;

export default {
  'heaps-figure': {
    'Sort the numbers into two heaps': ({ facts }) => facts.half === 0 && facts.number === 6,
    'halve them': ({ facts }) => facts.copies === 2 && facts.number === 3,
    'how to put it back': ({ facts }) => facts.copies === 1 && facts.number === 6,
  },
  'free-figure': {
    'Here is e2': ({ facts }) => facts.state === '00(12)3',
    'e2 is cancelled by e5': ({ facts }) => facts.word === 'e25' && facts.state === '0123',
    'Keep at it': ({ facts }) =>
      facts.brackets > 3 && [...'0123'].every((colour) => facts.state.includes(colour)),
  },
  'first-figure': {
    'level 1': level('blog1'),
    'level 3': level('blog3'),
    'level 10': level('blog10'),
  },
  'second-figure': {
    'turning the ring by a quarter': ({ facts }) =>
      facts.brackets === 0 && !facts.solved && facts.reason === null,
    'this one': ({ facts }) => facts.reason !== null,
  },
  'tangled-figure': {
    'Try it': ({ facts }) => facts.distance >= 25 && facts.positions < 100_000,
    'This ring': ({ facts }) => facts.brackets === 7 && facts.distance === 14,
    'this innocent one': ({ facts }) => facts.verdict === 'gave-up' && facts.atLeast > 0,
  },
  'word-figure': {
    'watch them build up': ({ steps, facts }) => steps > 1 && facts.pieces.length > 4,
    'three swaps can equal three expansions': ({ params, facts }) =>
      /^s\d{3}$/.test(params.word) && /^e\d{3}$/.test(params.other) && facts.equal,
    'e24 is not e42': ({ params, facts }) =>
      params.word === 'e24' && params.other === 'e42' && !facts.equal,
    'e135428 does nothing at all': ({ params, facts }) =>
      params.word === 'e135428' && facts.identity,
    F: group('F'),
    T: group('T'),
    V: group('V'),
  },
  'growth-figure': {
    'Ringiana’s twelve moves': ({ facts }) => facts.growth[1] === 12 && facts.growth[3] > 362,
  },
};
