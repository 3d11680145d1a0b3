// What every screen must pass: axe, no sideways scrolling, nothing cut off, targets that a thumb or a key can hit, and
// stillness for those who ask for it.
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import { cutText, loneButtons, pointerOnly, smallCards, stillMoving } from './fit.ts';

const THUMB_PX = 44;
/** A name this long may be shortened, if the screen also has it whole. */
const LONG_NAME = 20;

function smallTargets(least) {
  const controls = document.querySelectorAll('button, a.button, summary, input');
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.closest('.unseen'))
    .map((control) => (control.type === 'checkbox' ? control.closest('label') : control))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
    .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.outerHTML.slice(0, 120)}`);
}

export const FITS = { tooWide: false, small: [], cut: [], lone: [], cards: [], moving: [], pointerOnly: [] };

export async function misfits(page) {
  return {
    tooWide: await page.evaluate(
      () =>
        document.documentElement.scrollWidth > visualViewport.width * visualViewport.scale + 1 ||
        visualViewport.scale < 1,
    ),
    small: await page.evaluate(smallTargets, THUMB_PX),
    cut: await page.evaluate(cutText, LONG_NAME),
    lone: await page.evaluate(loneButtons),
    cards: await page.evaluate(smallCards, THUMB_PX),
    moving: await page.evaluate(stillMoving),
    pointerOnly: await page.evaluate(pointerOnly),
  };
}

export async function audit(page, screen) {
  // Text that is fading in has not reached its contrast yet.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  });
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${screen}.png`) });
  // The other mode opens a second page for the sake of frames, and the site has none.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  expect.soft({ screen, serious, ...(await misfits(page)) }).toEqual({ screen, serious: [], ...FITS });
}
