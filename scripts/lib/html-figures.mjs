// The figures of a page, read from its HTML and opened without a browser. It needs dist/.
import { pathToFileURL } from 'node:url';
import { parse } from 'parse5';

/** @typedef {import('parse5').DefaultTreeAdapterTypes.Node} Node */
/** @typedef {import('parse5').DefaultTreeAdapterTypes.Element} Element */
/** @typedef {import('../../web/js/core/session.ts').Session} Session */

/** Each element knows its place in the text, as `sourceCodeLocation`. @param {string} html */
export function parsePage(html) {
  return parse(html, { sourceCodeLocationInfo: true });
}

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** In the order of the page. @param {Node} node @param {string} name @returns {Element[]} */
export function elementsIn(node, name) {
  const within =
    'childNodes' in node ? node.childNodes.flatMap((one) => elementsIn(one, name)) : [];
  return 'tagName' in node && node.tagName === name ? [node, ...within] : within;
}

/** @param {Element} element @returns {Record<string, string | undefined>} */
export function attributesOf({ attrs }) {
  return Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
}

/** @param {Node} node @returns {string} */
export function textOf(node) {
  if ('value' in node) return node.value;
  return 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';
}

/**
 * Opens a `<half-twist>` as a reader first sees it: any computation that starts unasked is finished,
 * and it stands at its `step`. Close the session when you have done with it.
 * @param {Element} element
 * @param {number} [patience]  The milliseconds after which a computation is left as it stands.
 * @returns {Promise<Session>}
 */
export async function openFigure(element, patience) {
  /** @type {typeof import('halftwist/core')} */
  const core = await import(pathToFileURL('dist/core.js').href);
  const given = attributesOf(element);
  const id = given.figure?.trim().toLowerCase() || 'walk';
  const schema = (await core.figures()).find((one) => one.id === id);
  const pre = elementsIn(element, 'pre').find(({ parentNode }) => parentNode === element);
  const params = Object.fromEntries([
    ...(pre ? [[schema?.content ?? 'room', textOf(pre)]] : []),
    ...Object.entries(given).filter(([key]) => schema?.params.some(({ name }) => name === key)),
  ]);
  const opening = given.link ? core.openLink(given.link) : core.open(id, params);
  const session = /** @type {Session} */ (await opening);
  if (session.job.eager || (given.run ?? 'false') !== 'false') {
    const signal = patience === undefined ? undefined : AbortSignal.timeout(patience);
    await session.run({ signal }).catch((error) => {
      if (!signal?.aborted) throw error;
    });
  }
  if (given.step !== undefined) session.step = session.stepOf(given.step);
  return session;
}
