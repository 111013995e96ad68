// What each sentence of atlas.html says of its figure, once its cue is over.

/** One pattern is large, with that edge word and that signature. */
const opens =
  (word, signature) =>
  ({ facts }) =>
    facts.word === word && facts.signature === signature && facts.shown.length === 1;
const marked = (word, signature) => (figure) =>
  opens(word, signature)(figure) && figure.params.symmetries === 'true';
const drawing =
  (hasLeaves, hasStem) =>
  ({ params, step }) =>
    params.view === 'sheet' && params.room.includes('#') === hasLeaves && step > 0 === hasStem;

export default {
  'atlas-figure': {
    'a garland': drawing(true, true),
    lace: drawing(false, true),
    'a bare room': drawing(false, false),
  },
  'edge-figure': {
    'a wall': opens('wwww', '1•'),
    'a mirror': opens('wwwm', '*•'),
    folded: opens('wwwf', '2•'),
    'glued to another edge': opens('wawA', '∞∞'),
    'Drive two steps to the right': ({ params, facts, step }) =>
      params.commands.endsWith('>>') && step === params.commands.length && facts.word === 'wawA',
    'At a wall': opens('wwww', '1•'),
  },
  'rosette-figure': {
    'Mark the symmetries': ({ params, facts }) =>
      params.symmetries === 'true' && facts.shown.join(' ') === '1• 2• 4• *• *2•',
    Four: opens('aAww', '4•'),
  },
  'frieze-figure': {
    'a Möbius strip': marked('wawa', '∞x'),
    'Two mirrors face to face': marked('wmwm', '*∞∞'),
  },
  'wallpaper-figure': {
    'a torus': opens('abAB', 'o'),
    'Four mirrors': opens('mmmm', '*2222'),
    'Glue neighbours in pairs': opens('aAbB', '442'),
    'The Klein bottle': marked('abAb', 'xx'),
  },
  'signature-figure': {
    442: opens('aAbB', '442'),
    2222: opens('ffff', '2222'),
    '**': opens('mamA', '**'),
    '*2222': opens('mmmm', '*2222'),
    '*x': opens('mama', '*x'),
    o: opens('abAB', 'o'),
    'the wallpaper that opened this page': opens('aAmm', '4*2'),
    '2*22': opens('mmmf', '2*22'),
  },
  'missing-figure': {
    442: marked('aAbB', '442'),
    '4*2': marked('aAmm', '4*2'),
  },
};
