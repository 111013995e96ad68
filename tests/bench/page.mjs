// What figures cost a page, in Chromium. `node tests/bench/page.mjs seeks` runs one part.
import { frames } from './page/frames.mjs';
import { glWork } from './page/gl-work.mjs';
import { close } from './page/harness.mjs';
import { seeks } from './page/seeks.mjs';
import { startUp } from './page/start.mjs';
import { tasks, tasksWithGl } from './page/tasks.mjs';

const asked = process.argv.slice(2);
for (const part of [frames, glWork, seeks, tasks, tasksWithGl, startUp]) {
  if (asked.length === 0 || asked.includes(part.name)) await part();
}
await close();
