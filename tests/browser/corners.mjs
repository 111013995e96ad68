// A figure for testing aim. Its room has furniture in each corner, which a click takes away.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

const SIDE = 12;
const EDGE = `#${'.'.repeat(SIDE - 2)}#`;
const ROOM = [
  EDGE,
  `.*${'.'.repeat(SIDE - 2)}`,
  ...Array(SIDE - 3).fill('.'.repeat(SIDE)),
  EDGE,
].join('/');

export const CORNERS = `<half-twist figure="walk" surface="flat" look="plain" room="${ROOM}"
  style="--halftwist-furniture: #f0f"></half-twist>`;
export const CLEARED_ROOM = ROOM.replaceAll('#', '.');

/**
 * The middles of the corner fields in CSS pixels, as seen in a screenshot of the viewport.
 * @param {Uint8Array} screenshot @param {number} [ratio] @returns {[number, number][]}
 */
export function cornersIn(screenshot, ratio = 1) {
  const { data, width } = PNG.sync.read(Buffer.from(screenshot));
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    if (data.readUIntBE(4 * i, 3) !== 0xff00ff) continue;
    const [x, y] = [(i % width) / ratio, Math.floor(i / width) / ratio];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  assert.ok(right > left, 'the furniture is on the screen');
  const half = (right - left) / SIDE / 2;
  return [
    [left + half, top + half],
    [right - half, top + half],
    [left + half, bottom - half],
    [right - half, bottom - half],
  ];
}
