// Two people, one of them on a phone, set out together.

import { frontier, legamon, MILLBROOK, SMALL_LORE } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, inMonth, offer, openPaper, prompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, enter, gameLog, says, startGame, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const party = (page) => page.getByRole('region', { name: 'Your party' });
const clear = { clear: 1 };
const sure = (label, ...effects) => ({ label, success: { text: 'So it goes.', effects } });
const ambush = {
  ...SMALL_LORE.encounters.ambush,
  title: 'An ambush',
  approaches: [sure('Stand your ground', { is: 'battle', foe: 'bandits' }), sure('Jump the gully', { is: 'pit' })],
};

/** Both are in Millbrook. The first day out brings bandits, and the rest are quiet. Only Ada has a Tent and food. */
function twoInMillbrook(deadlineMinutes) {
  const trainer = (id, pack) => ({
    place: MILLBROOK,
    pack,
    team: [legamon({ id, stats: { hd: 20, stamina: 4 } })],
    routine: { supper: 'kebble', matches: 'save', morning: 'go', monthEnd: 'ask' },
  });
  const rulings = { weather: { thaw: clear }, happenings: { trail: { bandits: 1 } } };
  const { game } = frontier(
    { s1: trainer('a', { tent: 1, kebble: 9, matches: 1 }), s2: trainer('b', {}) },
    { options: { deadlineMinutes }, lore: { ...SMALL_LORE, encounters: { ambush } }, rulings },
  );
  return game;
}

async function plan(page) {
  await offer(page, 'Travel').click();
  await offer(page, /Highgate/)
    .first()
    .click();
}

/** Whoever gives the word does so from where they are: Ada from her planner, and Bo from the month's menu. */
async function gatherAndSetOut(deadlineMinutes, first) {
  start.give(twoInMillbrook(deadlineMinutes));
  const [ada, bo] = [await site.person(DESKTOP), await site.person(PHONE)];
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await startGame(ada);
  await inMonth(bo, /Early Thaw/);

  await plan(ada);
  await button(ada, 'Invite Bo').click();
  await says(bo.getByRole('list', { name: 'Invitations' }), /Ada.* asks you along, to .*Highgate/);
  await button(bo, 'Join the party').click();
  await offer({ ada, bo }[first], /^Set out together/).click();
  for (const page of [ada, bo]) await prompt(page, 'An ambush').waitFor();
  return { ada, bo };
}

const isFighting = (page) => page.getByRole('list', { name: 'Side by side' }).isVisible();

test('live, they vote, fight side by side, share a camp and arrive together', async () => {
  const { ada, bo } = await gatherAndSetOut(30, 'ada');
  await offer(ada, /^Stand your ground/).click();
  await says(party(bo), /Ada picked “.*Stand your ground/);
  await yourMove(ada).waitFor({ state: 'detached' });
  await offer(bo, /^Stand your ground/).click();

  for (const page of [ada, bo]) {
    await prompt(page, /Black Bart/).waitFor();
    expect(await page.getByRole('list', { name: 'Side by side' }).getByRole('listitem').count()).toBe(2);
  }
  await button(bo, /^Party terms/).click();
  await audit(bo, 'a shared fight');
  await offer(bo, /^Strike/).click();
  await says(party(ada), /Bo ready/);
  await offer(ada, /^Strike/).click();
  await says(gameLog(ada), /Round 2/);
  for (const page of [ada, bo]) await button(page, 'Auto-battle').click();

  for (const page of [ada, bo]) await prompt(page, 'In Highgate').waitFor();
  expect(await isFighting(bo)).toBe(false);
  await says(gameLog(ada), /The party beat Black Bart.*Ada.* shared a Kebble with .*Bo.*The party slept well/s);
  await says(gameLog(ada), /rode into .*Highgate.*, with/);

  await openPaper(ada, 'Host');
  for (const name of ['End the campaign', /^Yes, /]) await button(ada, name).click();
  await ada.getByRole('link', { name: 'Replay' }).click();
  const seek = ada.getByRole('slider', { name: 'Move' });
  await seek.fill(await seek.getAttribute('min'));
  await button(ada, 'Play replay').click();
  await says(gameLog(ada), /The party beat Black Bart.*rode into .*Highgate.*, with/s);
  await button(ada, 'Dice and luck').click();
  await button(ada, 'Verify the dice').click();
  await says(ada, /All \d+ rolls/);
});

test('by post one leads with nobody waited for, is carried home, and the other reads the tale', async () => {
  const { ada, bo } = await gatherAndSetOut(2 * 24 * 60, 'bo');
  const link = bo.url();
  await bo.goto('about:blank');
  await offer(ada, /^Jump the gully/).click();
  await button(ada, /^Ask to be carried home/).click();
  await prompt(ada, 'In Millbrook').waitFor();

  await bo.goto(link);
  const tale = bo.getByRole('dialog', { name: 'While you were away' });
  await says(tale, /Jump the gully.*went down a pit.*carried .*Ada.* home.*came back to .*Millbrook.*, with me/s);
});

test('a bot waits in town, comes along when it is invited, and leaves the leading to the person', async () => {
  start.give(twoInMillbrook(30));
  const ada = await site.person(PHONE);
  await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Add bot').click();
  await startGame(ada);
  await plan(ada);
  await button(ada, /^Invite /).click();
  await offer(ada, /^Set out together/).click();
  await offer(ada, /^Stand your ground/).click();
  await says(ada.getByRole('list', { name: 'Side by side' }), /hp.*hp/s);
});

test('alone, one press buys the food and sets out', async () => {
  const game = twoInMillbrook(30);
  start.give({ ...game, trainers: { ...game.trainers, s1: { ...game.trainers.s1, pack: { tent: 1 } } } });
  const ada = await site.person();
  await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Add bot').click();
  await startGame(ada);
  await plan(ada);
  await offer(ada, /^Stock up and set out/).click();
  await prompt(ada, 'An ambush').waitFor();
  await says(gameLog(ada), /bought .*Kebble.*set out for/s);
});
