// The element in other languages: where its texts come from, how English is marked, and their room.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { figures, open } from '../node/package.mjs';
import { idOf, MADE_UP, MISSING, madeUp, published } from './catalogues.mjs';
import { frames, read, server, until, visit } from './harness.mjs';
import { fromDisk, MARKUP, saved, sharedText } from './sharing.mjs';

const WHOLE = published(MADE_UP).address;
const ONLY_PLAY = published({ [idOf('Play')]: 'Jouer' }).address;
const MARKS = /[\u2066\u2069]/;

async function captionIn(options, id = 'walk') {
  const figure = await open(id, options);
  const { caption } = figure;
  figure.close();
  return caption;
}

/** The language in which a screen reader speaks it. */
const spokenIn = (part) =>
  part.evaluate((element) => (element.closest('[lang]') ?? document.documentElement).lang);

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Why the figure is not ready, if it is not. */
const refusalOf = (figure) =>
  figure.evaluate((element) => element.ready.catch(({ message, param }) => ({ message, param })));

async function set(figure, name, value) {
  await figure.evaluate((element, given) => void Object.assign(element, given), { [name]: value });
  return refusalOf(figure);
}

test('it takes our catalogue from the nearest lang, and a page fetches only that one', async (t) => {
  const { page } = await visit(t, '<half-twist></half-twist>');
  const fetched = async () => {
    const names = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return names.flatMap((name) => /\/(de|es|catalogue|messages)-/.exec(name)?.[1] ?? []).sort();
  };
  assert.deepEqual(await fetched(), []);

  const captions = await page.evaluate(() => {
    const main = document.querySelector('main');
    main.insertAdjacentHTML(
      'beforeend',
      '<half-twist lang="DE"></half-twist><p lang="de-AT"><span></span></p>',
    );
    const shadow = main.querySelector('span').attachShadow({ mode: 'open' });
    shadow.innerHTML = '<div><half-twist></half-twist></div>';
    const all = [...main.querySelectorAll('half-twist'), shadow.querySelector('half-twist')];
    return Promise.all(all.map((one) => one.ready.then(() => one.caption)));
  });
  const [english, german] = [await captionIn({}), await captionIn({ lang: 'de' })];
  assert.deepEqual(captions, [english, german, german]);
  assert.deepEqual(
    (await fetched()).filter((name) => name !== 'catalogue'),
    ['de'],
  );

  // Nothing asks the figure here, so it must notice by itself.
  const inner = page.locator('span half-twist');
  await inner.evaluate((element) => element.parentElement.setAttribute('lang', 'en'));
  await until(async () => (await inner.locator('.translated').count()) === 0);
  assert.equal(await read(inner, 'caption'), english);
});

test('an author’s catalogue is fetched once, and no English shows before it has come', async (t) => {
  let send;
  const file = published(
    new Promise((resolve) => {
      send = resolve;
    }),
  );
  const tag = `<half-twist messages=" ${file.address} "></half-twist>`;
  const { page, figure } = await visit(
    t,
    `${tag}<div lang="fr">${tag}</div><half-twist></half-twist>`,
    { wait: false },
  );
  await page
    .locator('half-twist')
    .last()
    .evaluate((element) => element.ready);
  await until(async () => file.requests > 0);
  await frames(page);
  assert.equal((await figure.locator('.frame').textContent()).trim(), '');
  const before = await figure.boundingBox();

  send(`\ufeff${JSON.stringify(MADE_UP)}`);
  await until(async () => (await button(page, madeUp('Play')).count()) === 2);
  assert.equal(await read(figure, 'caption'), await captionIn({ messages: MADE_UP }));
  assert.deepEqual(await figure.boundingBox(), before);
  assert.equal(await button(page, 'Play').count(), 1);
  assert.equal(file.requests, 1);
});

test('a faulty catalogue is refused with its cause, and the figure works without it', async (t) => {
  const { page, figure } = await visit(t, `<half-twist messages="${MISSING}"></half-twist>`);
  await button(page, 'Play').waitFor();
  const id = idOf('Play');
  const mended = published('<!doctype html>');
  for (const [address, cause] of [
    [MISSING, /missing\.json could not be loaded: the server answered 404/],
    [published({ [id]: 'Play {now}' }).address, new RegExp(`\\{now\\}.*${id}`)],
    [published('[]').address, /Found a list/],
    [published('null').address, /Found null/],
    [published(' '.repeat(8_000_001)).address, /more than 8,000,000 bytes/],
    [{ [id]: 'Jouer' }, /messages is the address/],
    [mended.address, /are not JSON/],
  ]) {
    const { message, param } = await set(figure, 'messages', address);
    assert.match(message, cause);
    assert.equal(param, 'messages');
    assert.equal(await page.getByRole('alert').textContent(), `${message} Retry`);
  }
  mended.content = JSON.stringify({ [id]: 'Jouer' });
  await button(page, 'Retry').click();
  await button(page, 'Jouer').waitFor();
  assert.equal(await page.getByRole('alert').textContent(), '');
});

test('a change of language keeps the state, the step, Undo, Redo and what was typed', async (t) => {
  const { page, figure } = await visit(t, '<half-twist step="2"></half-twist>');
  const stateOf = () =>
    figure.evaluate(({ link, step, facts, changed }) => ({ link, step, facts, changed }));
  await figure.evaluate((element) => {
    for (const surface of ['torus', 'klein']) element.act(`set surface ${surface}`);
    element.undo();
    element.step = 5;
  });
  await button(page, 'More').click();
  const room = figure.locator('textarea');
  await room.fill('*.?');
  await until(() => page.getByRole('alert').textContent());
  const [before, refusal] = [await stateOf(), await page.getByRole('alert').textContent()];

  await page.evaluate(() => document.documentElement.setAttribute('lang', 'de'));
  await figure.locator('.translated').waitFor();
  await set(figure, 'messages', WHOLE);
  await button(page, madeUp('Play')).waitFor();
  assert.deepEqual(await stateOf(), before);
  assert.equal(await room.inputValue(), '*.?');
  assert.notEqual(await page.getByRole('alert').textContent(), refusal);

  await set(figure, 'messages', null);
  await set(figure, 'lang', 'en');
  await button(page, 'Play').waitFor();
  assert.deepEqual(await stateOf(), before);
  assert.equal(await page.getByRole('alert').textContent(), refusal);
  const surfaces = await figure.evaluate((element) =>
    ['redo', 'undo', 'undo'].map((way) => element[way]() && element.params.surface),
  );
  assert.deepEqual(surfaces.slice(0, 2), ['klein', 'torus']);
  assert.ok(surfaces[2]);
});

test('a replay and a computation go on through a change of language, and results stay', async (t) => {
  const params = { sizes: '16,64', trials: '400' };
  const { page, figure } = await visit(
    t,
    `<half-twist figure="threshold" sizes="${params.sizes}" trials="${params.trials}"></half-twist><half-twist messages="${WHOLE}"></half-twist>`,
  );
  const facts = await figure.evaluate(async (element, address) => {
    const running = element.run();
    await element.ready;
    element.messages = address;
    await running;
    element.messages = null;
    await element.ready;
    return element.facts;
  }, WHOLE);
  const twin = await open('threshold', params);
  await twin.run();
  assert.deepEqual(facts, twin.facts);
  twin.close();

  const walk = page.locator('half-twist').last();
  await walk.evaluate((element) => element.play());
  await set(walk, 'messages', null);
  assert.equal(await read(walk, 'playing'), true);
});

test('a missing text is marked as English, and the marks themselves go nowhere', async (t) => {
  const { page, figure } = await visit(
    t,
    `<half-twist lang="fr" step="3" messages="${ONLY_PLAY}"></half-twist>`,
  );
  assert.equal(await button(page, 'Jouer').getAttribute('lang'), null);
  const english = await captionIn({ step: 3 });
  assert.equal(await figure.locator('.caption [lang=en]').textContent(), english);
  await button(page, 'More').click();
  await figure.locator('[name="@table"]').check();
  await figure.locator('th [lang=en]').first().waitFor({ state: 'attached' });
  for (const part of [button(page, 'More'), figure.locator('.stage'), figure.locator('td').first()])
    assert.equal(await spokenIn(part), 'en');

  const detail = await figure.evaluate(async (element) => {
    const told = new Promise((resolve) => element.addEventListener('figureerror', resolve));
    await element.cue('set surface nothing').catch(() => {});
    return (await told).detail.message;
  });
  assert.equal((await figure.locator('.message [lang=en]').allTextContents()).join(' '), detail);
  const copied = await sharedText(page, 'Iframe');
  const all = await figure.evaluate((element) => {
    const { shadowRoot, caption, table, marks, facts } = element;
    return JSON.stringify([
      shadowRoot.innerHTML,
      caption,
      table,
      marks,
      facts,
      element.toCSV(),
      element.toSVG(),
    ]);
  });
  assert.doesNotMatch(all + copied + detail, MARKS);
});

test('an English figure says so on a page that is not, and an author’s words keep the page’s language', async (t) => {
  const { page, figure } = await visit(
    t,
    `<div lang="ar" dir="rtl"><half-twist alt="روبوت"><p slot="caption" data-from="1">خطوة.</p></half-twist></div>`,
  );
  const caption = figure.locator('.caption');
  for (const part of [caption, button(page, 'Play')]) assert.equal(await spokenIn(part), 'en');
  assert.equal(await spokenIn(figure.locator('.stage')), 'ar');
  await set(figure, 'step', 1);
  await caption.getByText('خطوة').waitFor();
  assert.equal(await spokenIn(caption), 'ar');
  const directionOf = (part) => part.evaluate((element) => getComputedStyle(element).direction);
  assert.deepEqual(
    [await directionOf(caption), await directionOf(button(page, 'Play'))],
    ['rtl', 'ltr'],
  );
  await set(figure, 'step', 0);
  await until(async () => (await spokenIn(caption)) === 'en');
});

test('the tag, the iframe and the file keep the language, in which text stays text, and the link has none', async (t) => {
  const { title } = (await figures()).find(({ id }) => id === 'walk');
  const words = MARKUP.replace(/\{.*/, '');
  const { address } = published({ [idOf('Play')]: words, [idOf(title)]: words });
  const { page, figure } = await visit(
    t,
    `<div lang="fr"><half-twist messages="${address}"></half-twist></div>`,
  );
  const check = async (where) => {
    await button(where, words).waitFor();
    assert.equal(await where.locator('img').count(), 0);
    assert.equal(
      await where.locator('half-twist').evaluate((one) => one.closest('[lang]').lang),
      'fr',
    );
  };
  await check(page);
  const tag = await sharedText(page, 'Tag');
  await check((await visit(t, tag)).page);
  await check((await visit(t, await sharedText(page, 'Iframe'))).page.frameLocator('iframe'));
  const { page: offline } = await fromDisk(t, await saved(page, 'File', 'Save HTML'));
  await check(offline);
  assert.equal(await offline.title(), words);
  assert.equal(await sharedText(offline, 'Tag'), tag);
  assert.match(
    readFileSync(await saved(page, 'Picture', 'Save SVG'), 'utf8'),
    /<title[^>]*>[^<]*&#60;img/,
  );
  assert.equal(
    await sharedText(page, 'Link'),
    `${server.origin}/workbench.html#${await read(figure, 'link')}`,
  );

  await page.goto(`${server.origin}/embed.html?lang=fr&messages=${encodeURIComponent(address)}`);
  await until(async () => (await page.title()) === words);
});

/** In the page: the English words, the overflows and the overlaps in all that a figure shows. */
function faultsIn({ shadowRoot }) {
  const faults = [];
  // A table holds facts, notations and CSV's column names too. The conformance suite tells those apart.
  const everything = [
    ...shadowRoot.querySelectorAll('.frame :not(textarea, td, th, .unseen[aria-hidden] *)'),
  ];
  const texts = everything.flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => node.data ?? []),
    ...['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext', 'title'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  ]);
  // Every made-up word has an accent. Quoted input and a group's name, such as pmg, are no words.
  const english = /(?<![\p{L}_])(?![a-z]+[A-Z])[A-Za-z][a-z]{2,}(?![\p{L}_])/u;
  for (const text of texts)
    if (english.test(text.replace(/“.*?”|\b[pc][mg]{2}\b/g, '')))
      faults.push(`English: ${text.slice(0, 120)}`);
  for (const marked of shadowRoot.querySelectorAll('[lang=en]:not(tr)'))
    faults.push(`Marked: ${marked.ariaLabel ?? marked.textContent}`);

  const [frame, dialog] = ['.frame', 'dialog'].map((name) => shadowRoot.querySelector(name));
  const parts = [
    ...(dialog ?? frame).querySelectorAll(
      dialog ? 'button, select, label, p, h2' : '.twin, .caption',
    ),
  ];
  const bounds = (dialog ?? frame).getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect());
  for (const [index, part] of parts.entries()) {
    const { left, right, top, bottom } = boxes[index];
    const name = part.firstElementChild?.ariaLabel ?? part.textContent;
    const spills = !part.matches('.twin') && part.scrollWidth > part.clientWidth + 1;
    if (
      spills ||
      (right > left && (left < bounds.left || right > bounds.right || bottom > bounds.bottom + 1))
    )
      faults.push(`Clipped: ${name}`);
    const overlaps = (other, at) =>
      at > index &&
      !part.contains(parts[at]) &&
      other.left < right - 1 &&
      left < other.right - 1 &&
      other.top < bottom - 1 &&
      top < other.bottom - 1;
    if (boxes.some(overlaps)) faults.push(`Overlapped: ${name}`);
  }
  return faults;
}

/** In the page: goes to the step whose caption is the longest, of those that it tries. */
function toLongestCaption(figure) {
  let longest = { step: 0, length: -1 };
  for (let step = figure.steps; step >= 0; step -= Math.ceil(figure.steps / 60) || 1) {
    figure.step = step;
    const { length } = figure.caption;
    if (length > longest.length) longest = { step, length };
  }
  figure.step = longest.step;
}

const PHONE = { viewport: { width: 320, height: 900 }, reducedMotion: 'reduce' };
const wholeFigure = (id) =>
  `<half-twist figure="${id}" lang="fr" messages="${WHOLE}"></half-twist>`;

test('at 320 px in a longer language, no figure has English, clips anything or moves the page', async (t) => {
  const ids = (await figures()).map(({ id }) => id);
  const { page } = await visit(t, ids.map(wholeFigure).join(''), { ...PHONE, wait: false });
  const faults = new Set();
  for (const [index, id] of ids.entries()) {
    const figure = page.locator('half-twist').nth(index);
    const look = async () => {
      await frames(page, 2);
      for (const fault of await figure.evaluate(faultsIn)) faults.add(`${id}: ${fault}`);
    };
    const height = () => figure.evaluate((element) => element.offsetHeight);
    await figure.evaluate((element) => element.scrollIntoView());
    await figure.evaluate((element) => element.ready);
    const reserved = await height();
    await look();
    await figure.evaluate(toLongestCaption);
    await look();
    if ((await height()) !== reserved)
      faults.add(`${id}: from ${reserved} to ${await height()} px`);
    await button(figure, madeUp('More')).dispatchEvent('click');
    await figure.locator('[name="@table"]').dispatchEvent('click');
    await look();
  }
  assert.equal([...faults].join('\n'), '');
});

test('and so it is with each pane of Share', async (t) => {
  const { page, figure } = await visit(t, wholeFigure('drive'), PHONE);
  await figure.evaluate((element) => element.cue('set commands >>; step end'));
  await button(page, madeUp('More')).click();
  await button(page, madeUp('Share')).click();
  const dialog = page.getByRole('dialog', { name: madeUp('Share this figure') });
  await dialog.waitFor();
  const panes = await dialog.getByRole('radio').all();
  assert.equal(panes.length, 6);
  for (const pane of panes) {
    await pane.check();
    await dialog.locator('.primary').click();
    await until(() => dialog.getByRole('status').textContent());
    // A file's name is not translated.
    const faults = (await figure.evaluate(faultsIn)).filter(
      (fault) => !/^English: .*drive\./.test(fault),
    );
    assert.deepEqual(faults, []);
  }
});
