// What each sentence of ring.html says of its figure, once its cue is over.
const level =
  (name) =>
  ({ params, facts }) =>
    params.game === 'ringiana' && params.level === name && !facts.solved;
const group =
  (name) =>
  ({ facts }) =>
    facts.group === name;
const whole =
  (word) =>
  ({ params, step }) =>
    params.word === word && step === word.length - 1;
const fiveMovesAs =
  (panel) =>
  ({ params, step, facts }) =>
    params.only === panel && step === 5 && facts.pieces.length > 4;

export default {
  'heaps-figure': {
    'now have two': ({ facts }) => facts.copies === 2 && facts.number === 3,
    'how to put it back': ({ facts }) => facts.copies === 1 && facts.number === 6,
  },
  'arc-figure': {
    'Watch them split together': ({ steps, facts }) => steps === 4 && facts.copies === 1,
  },
  'named-figure': {
    'Here is e2': ({ facts }) => facts.state === '00(12)3',
    'e2 is cancelled by e5': ({ facts }) => facts.word === 'e25' && facts.state === '0123',
  },
  'trees-figure': {
    'Keep squeezing': ({ facts }) =>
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
  },
  'exchanged-figure': {
    'never lets one colour past another': ({ facts }) => facts.reason !== null,
  },
  'tangled-figure': {
    'Try it': ({ facts }) =>
      facts.brackets === 25 && facts.distance >= 25 && facts.positions < 100_000,
    'This ring': ({ facts }) => facts.brackets === 7 && facts.distance === 14,
    'this innocent one': ({ facts }) => facts.verdict === 'gave-up' && facts.atLeast > 0,
  },
  'word-figure': {
    'one-move': ({ params, facts }) => params.word === 'e2' && facts.pieces.length > 1,
    'five-moves': fiveMovesAs('ring'),
    'as-trees': fiveMovesAs('trees'),
    'as-graph': fiveMovesAs('graph'),
  },
  'loop-figure': {
    'Watch them grow': ({ params, step, facts }) =>
      params.word === 'e135428' && step === 6 && facts.identity,
    'three swaps': ({ params, facts }) =>
      /^s\d{3}$/.test(params.word) && params.other === 'e286' && facts.equal,
    'three expansions': whole('e286'),
    e24: ({ params, facts }) => params.word === 'e24' && params.other === 'e42' && !facts.equal,
    e42: whole('e42'),
  },
  'groups-figure': { 'group-f': group('F'), 'group-t': group('T'), 'group-v': group('V') },
  'growth-figure': {
    'Ringiana’s twelve moves': ({ facts }) => facts.growth[1] === 12 && facts.growth[3] > 362,
  },
};
