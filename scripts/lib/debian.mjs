// What a Debian machine can supply by itself: tools, and the sources of SDL and Dear ImGui.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { stage } from './progress.mjs';
import { fail, output, which } from './shell.mjs';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/**
 * Makes sure of some tools. Root on Debian gets them installed; anyone else is told what to type.
 * @param {Record<string, string>} wanted  For each Debian package, a program or file that it brings.
 */
export async function needPackages(wanted) {
  const missing = Object.entries(wanted)
    .filter(([, proof]) => !(proof.startsWith('/') ? existsSync(proof) : which(proof)))
    .map(([name]) => name);
  if (missing.length === 0) return;
  const names = missing.join(' ');
  if (!which('apt-get')) fail(`Missing ${names}: install from your system's package manager.`);
  if (process.getuid?.() !== 0) fail(`Missing ${names}: run \`sudo apt install ${names}\`.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await stage(`Installing ${names}`, async (run) => {
    await run('apt-get', ['update', '-qq']);
    await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
  });
}

/** The address of the Debian archive that this machine already uses, if it uses one. */
function mirror() {
  const ask = () =>
    output('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
  return ask()
    .split('\n')
    .find((address) => /\/debian\/?$/.test(address));
}

/**
 * Unpacks upstream tarballs from Debian 13's source packages into `cache`, through a private apt
 * state that leaves the system's alone. Does nothing on a machine without a Debian mirror.
 * @param {{ name: string, tarball: string, sha256: string, folder: string }[]} sources
 * @param {string} cache
 */
export async function fetchSources(sources, cache) {
  const archive = existsSync(KEYRING) && mirror();
  if (!archive) return;
  const work = mkdtempSync(join(cache, 'apt-'));
  for (const folder of ['lists/partial', 'parts'])
    mkdirSync(join(work, folder), { recursive: true });
  writeFileSync(
    join(work, 'sources.list'),
    `deb-src [signed-by=${KEYRING}] ${archive} trixie main\n`,
  );
  const apt = [
    `-oDir::Etc::sourcelist=${work}/sources.list`,
    `-oDir::Etc::sourceparts=${work}/parts`,
    `-oDir::State::lists=${work}/lists`,
    `-oDir::Cache=${work}`,
    '-qq',
  ];
  const folders = sources.map(({ folder }) => folder).join(' and ');
  await stage(`Fetching the sources of ${folders}`, async (run) => {
    await run('apt-get', [...apt, 'update']);
    for (const { name, tarball, sha256, folder } of sources) {
      await run('apt-get', [...apt, 'source', '--download-only', name], { cwd: work });
      const path = join(work, tarball);
      if (
        !existsSync(path) ||
        createHash('sha256').update(readFileSync(path)).digest('hex') !== sha256
      ) {
        fail(
          `Debian's ${name} is no longer the pinned ${tarball}: update scripts/lib/toolchain.mjs.`,
        );
      }
      await run('tar', ['xf', tarball], { cwd: work });
      renameSync(join(work, folder), join(cache, folder));
    }
  });
  rmSync(work, { recursive: true });
}
