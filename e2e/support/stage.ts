// What the stage tells of its drawing.
export const stage = (page) => page.locator('.stage-root');
export const frames = async (page) => Number(await stage(page).getAttribute('data-frames'));
export const drawnBy = (page, renderer) =>
  page.locator(`.stage-root[data-renderer="${renderer}"][data-frames]`).waitFor();

/** Resolves once sixty of the browser's frames have gone by without the stage drawing one. */
export const atRest = (page) =>
  page.waitForFunction(() => {
    const { frames: drawn } = document.querySelector('.stage-root')?.dataset ?? {};
    window.rest = drawn && window.rest?.drawn === drawn ? { drawn, idle: window.rest.idle + 1 } : { drawn, idle: 0 };
    return window.rest.idle > 60 && delete window.rest;
  });
