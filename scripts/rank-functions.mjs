// A step of web/release.cmake: names each function of a module for its place in an order that gzips well.
import { readFileSync, writeFileSync } from 'node:fs';
import { orderByLikeness } from './lib/likeness.mjs';
import { functionBodies, withFunctionNames } from './lib/wasm-functions.mjs';

const [file = ''] = process.argv.slice(2);
const wasm = readFileSync(file);
const order = orderByLikeness(functionBodies(wasm));
/** @type {string[]} */
const names = [];
for (const [place, index] of order.entries()) names[index] = String(place).padStart(6, '0');
writeFileSync(file, withFunctionNames(wasm, names));
