import { most, started, tasksDuring, withPage } from './harness.mjs';
import { SCENARIOS } from './scenarios.mjs';

function tasksOf({ html, path, prepare, run }, drawing) {
  return withPage({ html, path, drawing }, async (page) => {
    await prepare?.(page);
    await started(page);
    return tasksDuring(page, run);
  });
}

export async function tasks() {
  const rows = {};
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const all = await tasksOf(scenario, false);
    rows[name] = { 'CPU ms': most(all, 'cpu'), 'wall ms': most(all, 'wall') };
  }
  console.log('The longest task on the page’s thread, once it has started. The target is 50 ms.');
  console.table(rows);
}

/** The same with GL drawing, where the page waits for a GL that may be slow. */
export async function tasksWithGl() {
  const rows = {};
  for (const name of ['index.html', 'ring.html', 'polyforms.html']) {
    const all = await tasksOf(SCENARIOS[name], true);
    const long = all.filter((task) => task.wall > 50).length;
    rows[name] = {
      'CPU ms': most(all, 'cpu'),
      'wall ms': most(all, 'wall'),
      'over 50 ms': long,
      tasks: all.length,
    };
  }
  console.log('The longest task, with GL drawing.');
  console.table(rows);
}
