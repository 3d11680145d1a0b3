// What every screen must pass: axe, no sideways scrolling, and targets that a thumb can hit.
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';

const THUMB_PX = 44;

function smallTargets(least) {
  const controls = document.querySelectorAll('button, a.button, summary, input');
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.closest('.unseen'))
    .map((control) => (control.type === 'checkbox' ? control.closest('label') : control))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
    .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.outerHTML.slice(0, 120)}`);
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
  const tooWide = await page.evaluate(
    () =>
      document.documentElement.scrollWidth > visualViewport.width * visualViewport.scale + 1 ||
      visualViewport.scale < 1,
  );
  const small = await page.evaluate(smallTargets, THUMB_PX);
  expect.soft({ screen, serious, tooWide, small }).toEqual({ screen, serious: [], tooWide: false, small: [] });
}
