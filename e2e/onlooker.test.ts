// A spectator of a campaign, who presses nothing to be shown the action.
import { expect, test } from 'vitest';
import { skirmish } from '../packages/engine/src/ichi/battle/testing/skirmish.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { choose, enter, firstChoice, startGame } from './support/play.ts';
import { atRest, stage } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

/** Neither can faint in a round. */
function duel() {
  const sturdy = { stats: { hd: 40 } };
  const { game } = skirmish({ kind: 'duel', mine: sturdy, theirs: sturdy });
  return JSON.parse(JSON.stringify(game).replaceAll('"ann"', '"s1"').replaceAll('"bob"', '"s2"'));
}

test('a spectator is shown a duel and both its choices together, and may look at the map instead', async () => {
  start.give(duel());
  const [ada, bo] = [await site.person(DESKTOP), await site.person(PHONE)];
  const cy = await site.person(PHONE, { speed: 'relaxed' });
  const link = await hostCampaign(ada, site.url, 'Ada');
  await enter(bo, link, 'Bo');
  await startGame(ada);
  await enter(cy, link, 'Cy', 'Watch');
  await cy.locator('.stage-root[data-view="battle"][data-frames]').waitFor();

  // The cards are gone in a second, so the page keeps count of them.
  await stage(cy).evaluate((root) =>
    new MutationObserver(() => {
      root.dataset.cards ||= root.querySelectorAll('.battle-reveal p').length || '';
    }).observe(root, { childList: true, subtree: true }),
  );
  await firstChoice(ada).click();
  await stage(cy).getByText('Ready').waitFor();
  expect(await stage(cy).getAttribute('data-cards')).toBe('');
  await firstChoice(bo).click();
  await cy.locator('.stage-root[data-cards="2"]').waitFor();

  await choose(cy, 'radio', 'The map');
  await cy.locator('.stage-root[data-view="map"]').waitFor();
  await atRest(cy);
});
