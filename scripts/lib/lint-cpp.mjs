// clang-format and clang-tidy, on all of the project's C++.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { configure } from './cmake.mjs';
import { needPackages } from './debian.mjs';
import { fail, output, run, which } from './shell.mjs';
import { condaPackage, webToolchain } from './toolchain.mjs';

/** @param {RegExp} pattern */
function sources(pattern) {
  return ['core', 'web', 'tests', 'examples'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => `${folder}/${file}`),
  );
}

export async function checkFormat() {
  await needPackages({ 'clang-format': 'clang-format' });
  run('clang-format', ['--dry-run', '--Werror', ...sources(/\.(cpp|c|h)$/)]);
}

/** The compiler flags for web/, which is read as wasm, and for everything else. */
async function flagsForTidy() {
  const env = await webToolchain();
  await configure('web', env);
  const ask = (/** @type {string} */ flag) => output(`${env.EMSCRIPTEN_ROOT}/em++`, [flag], env);
  const sdl = env.HALFTWIST_SDL_SOURCE ?? 'build/web/_deps/sdl-src';
  const imgui = env.HALFTWIST_IMGUI_SOURCE ?? 'build/web/_deps/imgui-src';
  // The clang-tools package has no headers of its own, such as <stddef.h>.
  const native = [`-resource-dir=${ask('-print-resource-dir')}`, '-std=c++20', '-I.', '-Icore'];
  const web = [
    ...native,
    ...ask('--cflags').split(' '),
    '-isystembuild/web/web/generated',
    `-isystem${sdl}/include`,
    `-isystem${imgui}`,
    '-isystemweb/third_party',
    '-DIMGUI_USER_CONFIG="imgui_config.h"',
  ];
  return { native, web };
}

/** @param {string[]} [files] */
export async function tidy(files = sources(/\.cpp$/)) {
  // From version 22 it passes over system headers, which makes it several times faster.
  const program = `${await condaPackage('clang-tools', '22.1.0', 'clang-tidy')}/bin/clang-tidy`;
  if (which('apt-get')) {
    await needPackages({
      'doctest-dev': '/usr/include/doctest/doctest.h',
      'libboost-dev': '/usr/include/boost/version.hpp',
    });
  }
  const { native, web } = await flagsForTidy();
  const waiting = [...files];
  let failures = 0;
  const work = async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      console.log(`[${files.length - waiting.length}/${files.length}] ${file}`);
      const flags = file.startsWith('web/') ? web : native;
      await promisify(execFile)(program, ['--quiet', file, '--', ...flags]).catch(
        ({ stdout, message }) => {
          console.error(stdout || message);
          failures++;
        },
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) fail(`clang-tidy found faults in ${failures} of ${files.length} files.`);
}
