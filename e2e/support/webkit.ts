// WebKitGTK's MiniBrowser, on a screen of its own, driven over W3C WebDriver. It is Safari's engine, but is not Safari.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { freePort } from '../../apps/server/testing/cluster/programs.ts';
import { findProgram } from './programs.ts';

async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

/** `command` calls the driver, which starts its package's own MiniBrowser for a session. */
async function startDriver() {
  const [xvfb, program] = [findProgram('Xvfb', ['Xvfb']), findProgram('WebKitWebDriver', ['WebKitWebDriver'])];
  const screen = spawn(xvfb, '-displayfd 1 -nolisten tcp -screen 0 1600x1100x24'.split(' '), {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  // Painting on an emulated graphics card costs far more than in software.
  const painting = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11', ...painting };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' });
  return {
    async command(path, body = undefined, method = body ? 'POST' : 'GET') {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
      return value;
    },
    close: () => Promise.all([driver, screen].map(stop)),
  };
}

async function startSession({ command }) {
  await vi.waitFor(() => command('status'), 30_000);
  return (await command('session', { capabilities: {} })).sessionId;
}

/** Returns a driver for `Player`. */
export async function openWebKit() {
  const driver = await startDriver();
  const session = await startSession(driver).catch(async (error) => {
    await driver.close();
    throw error;
  });
  const call = (path, body) => driver.command(`session/${session}/${path}`, body);
  const evaluate = (script, ...args) => call('execute/sync', { script: `return (${script})(...arguments)`, args });
  const perform = (type, actions) => call('actions', { actions: [{ type, id: type, actions }] });
  return {
    async resize({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await call('window/rect', { width, height: height + toolbar });
    },
    goto: (url) => call('url', { url }),
    evaluate,
    click: ({ x, y }) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await call('screenshot'), 'base64'),
    close: () => driver.command(`session/${session}`, undefined, 'DELETE').finally(driver.close),
  };
}
