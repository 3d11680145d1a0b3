// What every screen must pass: axe, no sideways scrolling, nothing cut off, targets that a thumb or a key can hit, and
// stillness for those who ask for it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cutText, loneButtons, pointerOnly, smallCards, stillMoving } from './fit.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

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

export async function seriousFindings(page) {
  // Loading axe costs as much as running it, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
}

export async function audit(page, screen) {
  // Text that is fading in has not reached its contrast yet.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  });
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${screen}.png`) });
  const serious = await seriousFindings(page);
  // Text is measured in its own font.
  await page.evaluate(async () => void (await document.fonts.ready));
  expect.soft({ screen, serious, ...(await misfits(page)) }).toEqual({ screen, serious: [], ...FITS });
}
