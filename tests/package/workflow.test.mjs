import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { which } from '../../scripts/lib/shell.mjs';
import { condaPackage } from '../../scripts/lib/toolchain.mjs';

test('actionlint accepts the workflow', async () => {
  const actionlint =
    which('actionlint') ??
    `${await condaPackage('actionlint', '1.7', 'actionlint')}/bin/actionlint`;
  const { status, stdout } = spawnSync(actionlint, ['.github/workflows/pages.yml'], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});
