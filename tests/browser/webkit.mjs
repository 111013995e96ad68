// WebKitGTK's MiniBrowser on a virtual screen, driven over the W3C's WebDriver protocol.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { virtualScreen } from '../../scripts/lib/browsers.mjs';
import { need } from '../../scripts/lib/shell.mjs';

const PATIENCE_MILLISECONDS = 60_000;
/** WebDriver's codes for the keys that have no character. */
export const KEYS = { Backspace: '\uE003', Tab: '\uE004' };

/** The driver cannot choose a port for itself. */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function send(method, address, body) {
  const signal = AbortSignal.timeout(2 * PATIENCE_MILLISECONDS);
  const response = await fetch(address, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Asks again until the answer is true. */
async function eventually(ask, what) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; ) {
    if (await ask()) return;
    await sleep(50);
  }
  throw new Error(`This never came true: ${what}`);
}

class Page {
  #session;

  constructor(session) {
    this.#session = session;
  }

  goto(url) {
    return send('POST', `${this.#session}/url`, { url });
  }

  /** Calls an arrow function in the page, with its first figure and then `args`. */
  evaluate(action, ...args) {
    const script = `return (${action})(document.querySelector('half-twist'), ...arguments)`;
    return send('POST', `${this.#session}/execute/sync`, { script, args });
  }

  until(check, ...args) {
    return eventually(() => this.evaluate(check, ...args), `${check} ${args}`);
  }

  /** Lets the page draw whatever is due. */
  frames() {
    return this.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    });
  }

  async screenshot() {
    await this.frames();
    return Buffer.from(await send('GET', `${this.#session}/screenshot`), 'base64');
  }

  click(x, y) {
    return this.#perform('pointer', [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  type(...keys) {
    const strokes = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.#perform('key', strokes);
  }

  wheel(x, y, deltaY) {
    return this.#perform('wheel', [{ type: 'scroll', x, y, deltaX: 0, deltaY }]);
  }

  async #perform(type, actions) {
    await send('POST', `${this.#session}/actions`, { actions: [{ type, id: type, actions }] });
    await this.frames();
  }
}

/** Opens a window, which lasts as long as the test. */
export async function launchWebKit(t) {
  const program = need('WebKitWebDriver', 'with `apt install webkit2gtk-driver`');
  const screen = await virtualScreen();
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...screen.env, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
  });
  const origin = `http://127.0.0.1:${port}`;
  let session;
  t.after(async () => {
    try {
      if (session) await send('DELETE', session);
    } finally {
      driver.kill();
      screen.close();
    }
  });

  await eventually(() => send('GET', `${origin}/status`).catch(() => false), 'the driver listens');
  const { sessionId } = await send('POST', `${origin}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MILLISECONDS } } },
  });
  session = `${origin}/session/${sessionId}`;
  // With no window manager, full screen leaves the window at the size that it has.
  await send('POST', `${session}/window/rect`, { width: 1280, height: 1000 });
  return new Page(session);
}
