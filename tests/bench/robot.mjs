// Scoring someone else's robot: the simplest one, which is often cut off, on 200 small rooms.
import robot from '../../examples/robots/nearest.js';

/** @type {typeof import('halftwist/core')} */
const { score } = await import(new URL('../../dist/core.js', import.meta.url).href);

const TARGET_SECONDS = 3;

/** @param {string} surface */
async function measure(surface) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { cleaned, cutOff } = await score(robot, { surface, rooms: 200, seed: 1 });
  const { user, system } = process.cpuUsage(cpuBefore);
  const seconds = Number(((performance.now() - began) / 1e3).toFixed(2));
  const cpu = Number(((user + system) / 1e6).toFixed(2));
  return { surface, cleaned, 'cut off': cutOff, seconds, 'CPU seconds': cpu };
}

const rows = [];
for (const surface of ['klein', 'torus', 'cylinder', 'mobius', 'projective', 'flat'])
  rows.push(await measure(surface));
console.log(`The first row includes loading the module. The target is ${TARGET_SECONDS} s:`);
console.table(rows);
