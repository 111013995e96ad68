import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { fail, which } from './shell.mjs';

/** The system's Chromium, or the one that CHROMIUM names, with WebGL 2 in software. */
export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome'].map(which).find(Boolean) ??
    fail(
      'Chromium is missing: install it with `apt install chromium`, or set CHROMIUM to its path.',
    );
  return chromium.launch({
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
}

/** A screen for the browsers that have no WebGL without one, and the environment that uses it. */
export async function virtualScreen() {
  const options = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  return {
    env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
    close: () => xvfb.kill(),
  };
}
