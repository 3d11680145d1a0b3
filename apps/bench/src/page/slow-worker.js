// Runs in each of the measured page's workers, which Chromium's own throttling leaves at full speed. After any work
// that a message, a timer or a frame began, the worker sleeps until that work has taken `slowdown` times as long.
globalThis.slowBy = (slowdown) => {
  // Unlike a SharedArrayBuffer's, this memory can be had on any page.
  const neverSet = new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
  const now = performance.now.bind(performance);
  let began = null;
  const owed = () => (began === null ? 0 : (now() - began) * (slowdown - 1));
  // Work that is cut into slices by the clock gets as little done in each as it would on a slow machine.
  performance.now = () => now() + owed();
  function rest() {
    Atomics.wait(neverSet, 0, 0, owed());
    began = null;
  }
  function noteWork() {
    if (began !== null) return;
    began = now();
    scheduler.postTask(rest, { priority: 'user-blocking' });
  }

  for (const name of ['requestAnimationFrame', 'setTimeout']) {
    const schedule = globalThis[name];
    const noted = (work) => (given) => {
      noteWork();
      work(given);
    };
    globalThis[name] = (work, ms) => schedule(noted(work), ms);
  }
  const { get: dataOf } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      noteWork();
      return dataOf.call(this);
    },
  });
};
