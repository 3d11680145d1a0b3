// Runs in the measured page, ahead of its own scripts. It watches and finds things to press, and changes nothing.
// Playwright's locators are not used during play, since their polling would itself take the slowed page's time.
{
  const CHOICES = '[aria-label="Your move"] button';
  /** What to press next, the likeliest to be in the way first. */
  const NEXT = ['dialog[open] .close', `${CHOICES}.offer.main`, `${CHOICES}.offer`, CHOICES];
  const CARDS = '.stage-map:not([data-covered="true"]) .stage-cell';
  const JOIN = 'form:has(.with-face input) [type="submit"]';
  /** A press that has shown nothing by now is recorded as taking this long. */
  const PATIENCE_MS = 3000;
  const POLL_MS = 50;

  const find = (selector) => document.querySelector(selector);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const stage = () => find('.stage-root')?.dataset ?? {};
  /** Resolves with the time at which the coming frame has been painted. */
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })),
    );

  async function until(test) {
    for (;;) {
      const found = test();
      if (found) return found;
      await sleep(POLL_MS);
    }
  }

  async function shownAt(selector) {
    await new Promise((resolve) => {
      const look = () => (find(selector) ? resolve() : requestAnimationFrame(look));
      look();
    });
    return new Promise((resolve) => scheduler.postTask(() => resolve(performance.now())));
  }

  function pointOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  }

  function pointAfterScrolling(element) {
    element?.scrollIntoView({ block: 'nearest' });
    return element && pointOn(element);
  }

  const isIgnoring = (element) => element.matches('[aria-disabled="true"], :disabled');

  /** All that a player would see change in answer to a press. */
  const lookOf = (element) =>
    [
      element.isConnected,
      element.textContent,
      element.matches('[data-pending]'),
      element.matches('[data-noted]'),
      element.ariaSelected,
      !find('dialog[open]'),
    ].join();

  /** The kinds of press that have been made, and the views that have moved. */
  const seen = new Set();
  const presses = [];
  const inputs = [];
  new PerformanceObserver((list) =>
    inputs.push(...list.getEntriesByName('click').map((entry) => entry.toJSON())),
  ).observe({
    type: 'event',
    durationThreshold: 16,
  });

  async function timePress(element, kind, at) {
    seen.add(kind);
    const before = lookOf(element);
    // From a frame's start to its paint no other task runs, so what is read here is what the frame shows.
    const answered = () => new Promise((resolve) => requestAnimationFrame(() => resolve(lookOf(element) !== before)));
    for (;;) {
      const [shown, end] = await Promise.all([answered(), painted()]);
      if (shown || end - at > PATIENCE_MS) return { kind, at, ms: end - at };
    }
  }

  addEventListener(
    'click',
    ({ target, timeStamp }) => {
      for (const [kind, selector] of Object.entries({ choice: CHOICES, card: CARDS, join: JOIN })) {
        const element = target.closest(selector);
        if (element && !isIgnoring(element)) presses.push(timePress(element, kind, timeStamp));
      }
    },
    { capture: true },
  );

  const frames = [];
  function watchFrames(last = performance.now()) {
    requestAnimationFrame(() => {
      const now = performance.now();
      const { activity, view } = stage();
      frames.push({ ms: now - last, moving: activity === 'action' });
      if (activity === 'action') seen.add('motion').add(view);
      watchFrames(now);
    });
  }

  /** The stage is drawn in a thread of its own, which tells how long each of its frames took. */
  const stageFrames = [];
  new MutationObserver(() =>
    stageFrames.push({ ms: Number(stage().frameMs), moving: stage().activity === 'action' }),
  ).observe(document, { subtree: true, attributeFilter: ['data-frames'] });

  const joinShown = shownAt(JOIN);

  window.probe = {
    joinShown: () => joinShown,
    seatedAt: () => shownAt('.lobby .own-seat .button'),
    watchFrames: () => watchFrames(),
    frames: () => ({ page: frames, stage: stageFrames }),
    seen: () => [...seen],

    /** Waits for a decision, or a dialog to close, and for the stage to finish its move. Null if the game is over. */
    async pointAtChoice(watchMs) {
      const first = () => NEXT.map(find).find(Boolean);
      const ready = () => find('.celebration') || (first() && !isIgnoring(first()) && !find('[data-pending]'));
      await until(ready);
      const [began, drawn] = [performance.now(), stage().frames];
      const atRest = () => stage().frames !== drawn && stage().activity !== 'action';
      await until(() => atRest() || performance.now() - began > watchMs);
      const point = await until(() => ready() && (find('.celebration') ? 'over' : pointAfterScrolling(first())));
      return point === 'over' ? null : point;
    },

    /** One that pressing would change, if the map is showing. */
    pointAtCard: () =>
      [...document.querySelectorAll(`${CARDS}:not([aria-selected="true"])`)].map(pointOn).findLast(Boolean) ?? null,

    /** The browser's own timing runs on to the screen, but only for the first frame after a press. The longer counts. */
    async takePresses() {
      const taken = await Promise.all(presses.splice(0));
      await sleep(POLL_MS * 4);
      return taken.map(({ kind, at, ms }) => {
        const own = inputs.filter(({ startTime }) => Math.abs(startTime - at) < 1);
        return { kind, at, ms: Math.max(ms, ...own.map(({ duration }) => duration)) };
      });
    },
  };
}
