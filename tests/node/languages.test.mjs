import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { textsInCpp, textsInScript } from '../../scripts/lib/messages.mjs';
import { figures, open, openLink } from './package.mjs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const halftwist = (args, input) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { input, encoding: 'utf8' });
const ENGLISH = JSON.parse(execFileSync(process.execPath, ['dist/cli.js', 'messages']));
const idOf = (template) => Object.keys(ENGLISH).find((id) => ENGLISH[id] === template);
const placesIn = (template) => [...new Set(template.match(/\{[a-zA-Z]+\}/g))].sort();

/** Every text, with each letter outside its places replaced. */
const BLOTTED = Object.fromEntries(
  Object.entries(ENGLISH).map(([id, template]) => [
    id,
    template.replace(/\{[a-zA-Z]+\}|[a-zA-Z]/g, (part) => (part.length > 1 ? part : 'é')),
  ]),
);

const TOO_LONG =
  'This replay has {steps} steps, but the limit for CSV is {limit}. Make it smaller.';
const TOO_LONG_ID = idOf(TOO_LONG).replace('.other', '');

/** What a replay of that many steps is refused with, as a text that has a count. */
async function refusalOfCsv(steps, language) {
  const drive = await open('drive', { commands: `>${steps}`, ...language });
  try {
    return drive.toCSV();
  } catch (error) {
    return error.message;
  } finally {
    drive.close();
  }
}

test('the scanner finds what is said, and nothing else', () => {
  const cpp = String.raw`say("One \"{a}\" "
    "line.", '"'); // say("A comment.")
    text("Plain"); say(odd ? "Odd\u00A0"_en : "Even"_en); essay("No"); translated("Title")`;
  assert.deepEqual(textsInCpp(cpp), ['One "{a}" line.', 'Odd\u00A0', 'Even', 'Title']);
  const script = `language.say(\n'A {b}', { b }); open('walk'); en("It's");\n // say('No')\nsay(kept);`;
  assert.deepEqual(textsInScript(script), ['A {b}', "It's"]);
});

test('the catalogue has plain, whole templates', () => {
  for (const [id, template] of Object.entries(ENGLISH)) {
    assert.equal(template, template.trim(), id);
    assert.doesNotMatch(template, /\{[a-zA-Z]+:[^}]*\|/, id);
  }
});

test('with a whole catalogue nothing falls back, and facts and links are as in English', async () => {
  for (const { id, presetIds } of await figures()) {
    const [english, other] = [await open(id), await open(id, { lang: 'de', messages: BLOTTED })];
    for (const preset of [undefined, ...presetIds]) {
      for (const figure of [english, other]) {
        if (preset) figure.act(`preset ${preset}`);
        figure.step = figure.steps;
      }
      assert.notEqual(other.caption, english.caption);
      assert.doesNotMatch(
        other.toSVG(),
        /<(text|tspan|title|desc)[^>]*lang="en"/,
        `${id} ${preset}`,
      );
      assert.deepEqual(other.facts, english.facts, `${id} ${preset}`);
      assert.equal(other.link, english.link, `${id} ${preset}`);
    }
    english.close();
    other.close();
  }
});

test('figures that share a module each keep their own language', async () => {
  const german = await open('walk', { lang: 'de-AT' });
  const english = await open('walk');
  const spanish = await openLink(german.link, { lang: 'ES' });
  const all = [german, english, spanish];
  const captions = all.map(({ caption }) => caption);
  assert.equal(new Set(captions).size, 3);
  assert.deepEqual(
    all.toReversed().map(({ caption }) => caption),
    captions.toReversed(),
  );
  for (const lang of ['fr', 'no such tag', ''])
    assert.equal((await open('walk', { lang })).caption, english.caption);
});

test('a missing text is English, marked in SVG and plain in a caption', async () => {
  const [english, partial] = [await open('walk'), await open('walk', { lang: 'fr', messages: {} })];
  assert.equal(partial.caption, english.caption);
  assert.equal(partial.toCSV(), english.toCSV());
  assert.match(partial.toSVG(), /lang="en"/);
  assert.doesNotMatch(partial.toSVG(), /[\u2066\u2069]/);
});

test('plurals and numbers follow the language', async () => {
  const messages = Object.fromEntries(
    ['one', 'few', 'other'].map((form) => [`${TOO_LONG_ID}.${form}`, `${form} {steps}/{ limit }`]),
  );
  assert.equal(
    await refusalOfCsv(100_002, { lang: 'pl', messages }),
    'few 100\u00A0002/100\u00A0000',
  );
  assert.equal(
    await refusalOfCsv(100_005, { lang: 'pl', messages }),
    'other 100\u00A0005/100\u00A0000',
  );
  assert.equal(await refusalOfCsv(100_001, { lang: 'hr', messages }), 'one 100.001/100.000');
  assert.match(await refusalOfCsv(100_001, { lang: 'hr', messages: {} }), /has 100,001 steps/);
});

test('a template with a wrong place is refused, with its id', async () => {
  const id = `${TOO_LONG_ID}.other`;
  for (const template of ['{steps} {limit} {Schritte}', '{steps}', '{steps, number} {limit}', 7]) {
    await assert.rejects(open('walk', { messages: { [id]: template } }), (error) => {
      assert.equal(error.param, 'messages');
      return error.message.includes(id);
    });
  }
  await assert.rejects(open('walk', { messages: 'fr.json' }), /Found a string/);
});

test('an id from another release is left out, with a warning', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const walk = await open('walk', { messages: { 'long-gone-0000': 'Fort {x}' } });
  assert.equal(walk.caption, (await open('walk')).caption);
  assert.match(warn.mock.calls[0].arguments[0], /long-gone-0000/);
});

test('a catalogue’s text stays text', async () => {
  const messages = Object.fromEntries(
    Object.entries(ENGLISH).map(([id, template]) => [id, `=<b>&$& ${template}`]),
  );
  const walk = await open('walk', { messages });
  assert.ok(walk.caption.startsWith('=<b>&$& '));
  assert.doesNotMatch(walk.toSVG(), /<b>/);
  assert.doesNotMatch(walk.toCSV(), /,"?=/);
});

test('the command line takes a catalogue as it is saved, and says what is wrong with one', () => {
  const saved = Buffer.from(`\uFEFF${JSON.stringify(BLOTTED)}\r\n`, 'utf16le');
  assert.match(halftwist(['csv', 'walk', '--messages', '@-'], saved).stdout, /éééé/);
  assert.match(halftwist(['csv', 'walk', '--messages', 'fr.json']).stderr, /--messages @fr.json/);
  assert.match(halftwist(['csv', 'walk', '--lang', 'fr']).stderr, /no texts in “fr”/);
  const wrong = JSON.stringify({ [`${TOO_LONG_ID}.one`]: '{wrong}' });
  assert.match(
    halftwist(['svg', 'walk', '--messages', wrong]).stderr,
    /--messages: Found \{wrong\}/,
  );
});

for (const file of readdirSync('web/messages')) {
  test(`${file} has every text of the floor and no other, each with its places`, async () => {
    const ours = readJson(`web/messages/${file}`);
    const wanted = readJson('build/messages.json')
      .filter(({ subject }) => subject === 'floor' || subject === 'play')
      .map(({ id }) => id);
    const missing = wanted.filter((id) => !ours[id]);
    const stale = Object.keys(ours).filter((id) => !wanted.includes(id));
    assert.deepEqual({ missing, stale }, { missing: [], stale: [] });
    for (const id of wanted.filter((one) => !one.includes('.one')))
      assert.deepEqual(placesIn(ours[id]), placesIn(ENGLISH[id]), id);
    (await open('walk', { messages: ours })).close();
  });
}
