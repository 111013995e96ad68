// The order in which a release's functions are laid out.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { orderByLikeness } from '../../scripts/lib/likeness.mjs';
import { functionBodies, withFunctionNames } from '../../scripts/lib/wasm-functions.mjs';

/** Bytes that gzip cannot shorten. @param {string} seed @param {number} length */
const noise = (seed, length) =>
  createHash('shake128', { outputLength: length }).update(seed).digest();

/** @param {Buffer[]} codes */
const gzipped = (codes) => gzipSync(Buffer.concat(codes)).length;

test('every piece is placed once, however short or often repeated', () => {
  const codes = Array.from({ length: 200 }, (_, i) => noise(`${i % 7}`, i % 23));
  const sorted = orderByLikeness(codes).sort((a, b) => a - b);
  assert.deepEqual(sorted, [...codes.keys()]);
  assert.deepEqual(orderByLikeness([]), []);
});

test('like pieces that were too far apart for gzip come together', () => {
  const families = 50;
  const codes = Array.from({ length: 4 * families }, (_, i) =>
    Buffer.concat([noise(`family ${i % families}`, 900), noise(`own ${i}`, 100)]),
  );
  const order = orderByLikeness(codes);
  const stretches = order
    .map((index) => index % families)
    .filter((family, place, all) => family !== all[place - 1]);
  assert.equal(stretches.length, families);
  assert.ok(gzipped(order.flatMap((index) => codes[index] ?? [])) < gzipped(codes) / 2);
});

test("a module's own functions are read, and named after its imports", () => {
  const sections = [
    '0061736d 01000000',
    '01 04 01 600000', // One type: nothing to nothing.
    '02 07 01 0161 0162 0000', // It imports a.b,
    '03 03 02 0000', // and defines two functions.
    '07 05 01 0166 0002', // It exports the second as f.
    '0a 08 02 02000b 0300000b', // The first does nothing, and the second traps.
  ];
  const wasm = Buffer.from(sections.join('').replaceAll(' ', ''), 'hex');
  assert.deepEqual(
    functionBodies(wasm).map((body) => body.toString('hex')),
    ['000b', '00000b'],
  );

  const named = new WebAssembly.Module(withFunctionNames(wasm, ['idle', 'trap']));
  const { f } = new WebAssembly.Instance(named, { a: { b() {} } }).exports;
  assert.throws(/** @type {() => void} */ (f), { stack: /at trap / });
});
