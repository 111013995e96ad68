// Without WebGL every frame is one of these, so they must stay small.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open } from './package.mjs';

const MOST_BYTES = 500_000;

/** The values of a parameter, or just its default if the figure has no such choice. */
function choices({ params }, wanted) {
  const values = params.find(({ name }) => name === wanted)?.choices;
  return values?.map((value) => ({ [wanted]: value })) ?? [{}];
}

for (const schema of await figures()) {
  test(`the SVG of ${schema.id} is under 500 kB in every view`, async () => {
    let drawn = 0;
    for (const view of choices(schema, 'view')) {
      for (const surface of choices(schema, 'surface')) {
        const params = { ...view, ...surface };
        const figure = await open(schema.id, params).catch((error) => {
          // Not every floor has every view.
          assert.ok(['view', 'surface', 'room'].includes(error.param), error.message);
        });
        if (!figure) continue;
        figure.step = figure.steps;
        const { length } = figure.toSVG();
        figure.close();
        assert.ok(length < MOST_BYTES, `${JSON.stringify(params)} takes ${length} bytes`);
        drawn++;
      }
    }
    assert.ok(drawn > 0);
  });
}
