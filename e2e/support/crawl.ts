// Pressing every control that a person could get to, on a campaign that stands still.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { app } from '../../apps/web/vite.config.ts';

const PAGE = 'testing/ichi/index.html';

/** The canvas holds no controls, and would be made again for every press. */
const noCanvas = {
  name: 'no-canvas',
  enforce: 'pre',
  load: (id) => (id.endsWith('/stage/surface.ts') ? 'export const openSurface = () => new Promise(() => {});' : null),
};

export async function serveStill() {
  const outDir = mkdtempSync(join(tmpdir(), 'still-'));
  // In one piece, so that a press is answered at once even by a screen that is otherwise fetched.
  const rolldownOptions = { input: join('apps/web', PAGE), output: { codeSplitting: false } };
  const config = {
    ...app,
    configFile: false,
    root: 'apps/web',
    logLevel: 'error',
    plugins: [app.plugins, noCanvas],
    build: { ...app.build, outDir, rolldownOptions },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: `http://127.0.0.1:${server.httpServer.address().port}/${PAGE}`,
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/**
 * Runs in the page. `wanted` are parts of commands, and it stops once each has been part of one that was sent.
 * Controls whose names begin with one of `unpressed` are left alone.
 *
 * Each button is pressed once for each way that the tabs, radios, switches and lists around it are set. Only what is
 * shown, enabled and not under a dialog is pressed. A form that unfolds under its own button is gone through by itself.
 */
export async function crawl({ position, wanted, wanderings, unpressed }) {
  const { mount, act } = window.still;
  const SETTING = 'input, [aria-pressed], [aria-expanded]';
  const SET = ':checked, [aria-pressed="true"], [aria-expanded="true"]';
  const UNFOLDED = '[aria-expanded="true"]';
  // A row of drawers is no fold, since what they open lies outside it.
  const FOLD = `:has(> ${UNFOLDED}):not(:has(> button ~ button))`;
  const CHOSEN = 'option:checked, [type="radio"]:checked, nav [aria-pressed="true"]';
  const holds = (whole, part) =>
    typeof part === 'object' && part
      ? Object.keys(part).every((key) => holds(whole?.[key], part[key]))
      : whole === part;
  // Far more than any position needs. A search that is lost then says what it missed, and does not hang.
  let pressesLeft = 8000;
  const searching = () => missed.length > 0 && pressesLeft > 0;
  const sent = [];
  let missed = wanted;
  const note = (command) => {
    sent.push(command);
    missed = missed.filter((part) => !holds(command, part));
  };
  /** The second pass draws what the first one's effects loaded. */
  const settle = async (change) => {
    await act(change);
    await act(() => scheduler.yield());
  };

  const dialog = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  const title = () => (dialog()?.querySelector('h2') ?? document.querySelector('.prompt h2'))?.textContent;
  const scope = () => dialog() ?? document.querySelector('main');
  const tell = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  /** The name of the unfolded form that holds a control, or ''. */
  const foldOf = (element) =>
    element.ariaExpanded ? '' : (element.closest(FOLD)?.querySelector(UNFOLDED).textContent ?? '');
  const barred = () => scope().querySelectorAll('button:disabled, [aria-disabled="true"]:not(.settling)').length;

  /** By names that stay the same from one drawing to the next. */
  function controls() {
    const found = new Map();
    const heading = title();
    const anyUnfolded = scope().querySelector(UNFOLDED);
    for (const element of scope().querySelectorAll('button, summary, option, [type="radio"], [type="checkbox"]')) {
      const control = element.closest('select') ?? element;
      if (control.matches(':disabled, [aria-disabled="true"]:not(.settling), .close') || !control.checkVisibility())
        continue;
      const label = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
      if (unpressed.some((name) => label.startsWith(name))) continue;
      // The other tabs and the routine are the same from every step of the menu, so they are gone through once.
      if (heading !== firstScreen && element.closest('[aria-label="Panels"]')) continue;
      const name = `${element.closest('.routine') ? '' : heading}: ${anyUnfolded ? foldOf(element) : ''}: ${label}`;
      let key = name;
      for (let twin = 2; found.has(key); twin++) key = `${name} (${twin})`;
      found.set(key, element);
    }
    return found;
  }

  async function press(element) {
    pressesLeft--;
    await settle(() => {
      if (!element.matches('option')) return element.click();
      element.selected = true;
      tell(element.closest('select'), 'change');
    });
    for (const field of scope().querySelectorAll('textarea, input:not([type="radio"], [type="checkbox"])')) {
      if (field.value !== '' || !field.checkVisibility()) continue;
      field.value = '1';
      await act(() => void tell(field, 'input'));
    }
  }

  /** Closing a dialog, or going in again by `door`, is enough as a rule. If not, it starts again and retraces its steps. */
  async function backTo(screen, path, door) {
    if (title() !== screen && dialog()) await press(dialog().querySelector('.close'));
    if (title() !== screen && controls().has(door)) await press(controls().get(door));
    if (title() === screen) return;
    await settle(() => mount(position, note));
    for (const step of path) if (controls().has(step)) await press(controls().get(step));
  }

  const tried = new Set();
  const turns = {};
  /**
   * Buttons come first, then the setting that has been turned least, and then a list's next option. A list that is
   * `paying` goes before the settings, since one of them may hide it for good.
   */
  function untried(fold, paying = false) {
    const here = [...controls()].filter(([, element]) => !fold || foldOf(element) === fold);
    const settings = here.flatMap(([key, element]) => (element.matches(SET) ? key : [])).join();
    const order = ([key, element]) =>
      element.matches('option') ? (paying ? -0.5 : 1e6) : element.matches(SETTING) ? (turns[key] ?? 0) : -1;
    const next = here
      .filter(([key, element]) => !tried.has(key) && !tried.has(key + settings) && !element.matches(CHOSEN))
      .sort((one, other) => order(one) - order(other))[0];
    if (!next) return null;
    const [key, element] = next;
    tried.add(element.matches('option, summary') ? key : key + settings);
    turns[key] = (turns[key] ?? 0) + 1;
    return next;
  }

  /** An option that bars a button may need its like in return, from the other list of the same name. */
  async function pick(option) {
    const [list, before] = [option.closest('select'), barred()];
    await press(option);
    if (barred() <= before) return;
    const nameOf = (select) => select.ariaLabel ?? select.labels[0]?.textContent;
    const twin = [...scope().querySelectorAll('select:enabled')].find(
      (other) => other !== list && other.checkVisibility() && nameOf(other) === nameOf(list),
    );
    if (twin) await press(twin.options[twin.length - 1]);
  }

  /** `above` are the screens that led here. Each goes on in its turn, so a way back to one is not followed. */
  async function explore(way, above = [], fold = '') {
    const [screen, path] = [title(), [...way]];
    /** How many were still missed when the latest option was picked, if no setting has been turned since. */
    let missedAtPick = 0;
    for (let next = untried(fold); next && searching(); next = untried(fold, missed.length < missedAtPick)) {
      const [key, element] = next;
      if (element.matches(`option, ${SETTING}`)) missedAtPick = element.matches('option') ? missed.length : 0;
      const before = sent.length;
      const set = [...controls()].flatMap(([key, control]) => (control.matches(SET) ? key : []));
      await (element.matches('option') ? pick(element) : press(element));
      // A dial may spring back once it has been used.
      for (const dial of sent.length > before ? set : []) {
        if (controls().get(dial)?.matches(SET) === false) await press(controls().get(dial));
      }
      if (title() !== screen) {
        tried.add(key);
        if (!above.includes(title())) await explore([...path, key], [...above, screen]);
        if (searching()) await backTo(screen, path, way.at(-1));
      } else if (
        element.matches(UNFOLDED) &&
        [...controls().values()].some((one) => foldOf(one) === element.textContent)
      ) {
        tried.add(key);
        await explore([...path, key], above, element.textContent);
        if (controls().get(key)?.matches(UNFOLDED)) await press(controls().get(key));
      } else if (sent.length === before) path.push(key);
    }
  }

  /** One pass misses some ways of setting the first screen, so it goes on turning its settings, in a seeded order. */
  async function wander() {
    await settle(() => mount(position, note));
    for (let step = 0, seed = 1; step < wanderings && searching(); step++) {
      const settings = [...controls().values()].filter((element) => element.matches(`option, ${SETTING}`));
      if (settings.length === 0) return;
      seed = (seed * 48271) % 2147483647;
      await press(settings[seed % settings.length]);
      await explore([]);
    }
  }

  await settle(() => mount(position, note));
  const firstScreen = title();
  await explore([]);
  await wander();
  return { sent, missed };
}
