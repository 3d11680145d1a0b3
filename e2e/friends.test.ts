// What two people do with each other in Monster Trainer, from set positions: a duel, a trade and the title match.
import { monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { headStart } from './support/head-start.ts';
import {
  button,
  enter,
  gameLog,
  hostGame,
  nextDecision,
  pressEnter,
  says,
  startGame,
  victory,
  yourMove,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const prepared = headStart('e2e/support/prepared-race.ts');
const site = useSite(...prepared.server);

const pet = (name, sketch = {}) => monster({ id: name.toLowerCase(), name, base: 3, ...sketch });
const move = (page, name) => yourMove(page).getByRole('button', { name });
const press = (page, name) => pressEnter(move(page, name));
const logs = (page, text) => gameLog(page).getByText(text).first().waitFor({ state: 'attached' });

/** Ada, on a phone, and Bo have both finished a game before, so their coach is off. */
async function tableOf(s1, s2, change = {}) {
  prepared.give(scene({ s1, s2 }, change).game);
  const [ada, bo] = [await site.person(PHONE), await site.person()];
  for (const page of [ada, bo])
    await page.addInitScript(() => localStorage.setItem('monster-trainer:finished-game', 'true'));
  await enter(bo, await hostGame(ada, site.url, 'Ada'), 'Bo');
  await startGame(ada);
  await yourMove(ada).waitFor();
  return [ada, bo];
}

test('a duel is fought with hidden moves, from a table of odds that a phone shows whole', async () => {
  const stats = { health: 30, wildness: 2 };
  const [ada, bo] = await tableOf(
    { team: [pet('Pip', { special: 'stunning', stats, lore: { defending: 'A thick shell' } })] },
    { team: [pet('Rex', { special: 'skinning', stats })], rank: 2 },
  );
  expect(await yourMove(ada).locator('.main').count()).toBe(0);
  expect(await move(ada, /^Duel Bo/).innerText()).toMatch(/\+1 Rank(?![\s\S]*to win)/);
  await press(ada, /^Duel Bo/);

  await says(bo, 'Duel, round 1 of');
  expect(await move(ada, /^Guard/).innerText()).toContain('A thick shell');
  const hidden = await ada.locator('.panel-move').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
  expect(hidden).toBe(0);
  await audit(ada, 'duel');
  await press(ada, /^Guard/);
  await ada.reload();
  await says(ada, /You chose Guard/);
  expect(await gameLog(bo).textContent()).not.toContain('Guard');
  await press(bo, /^Attack/);
  for (const page of [ada, bo])
    await logs(page, /Pip hits back|Rex breaks through Pip’s Guard|Pip .* Rex .*thick shell/);

  await press(bo, /^Guard/);
  await button(ada, /^Go wild/).click();
  await press(ada, /^Outflank.*going wild/);
  await logs(bo, 'Pip goes wild');
});

test('a Monster is sold to a friend, who spends the team’s marks in one step', async () => {
  const [ada, bo] = await tableOf(
    { team: [pet('Pip'), pet('Mop', { marks: 6 })] },
    { team: [pet('Rex', { marks: 4 })], place: 5 },
  );
  await button(ada, 'Trainers').click();
  await ada.locator('summary', { hasText: 'Bo' }).click();
  await button(ada, 'Trade with Bo').click();
  await ada.getByRole('group', { name: 'You give' }).getByRole('radio', { name: /Mop/ }).check();
  await ada.getByRole('slider', { name: 'Coins you ask' }).fill('2');
  await audit(ada, 'trade');
  await button(ada, 'Offer Bo Mop for 2 coins').click();

  const play = bo.getByRole('region', { name: 'Play' });
  await button(play, 'Trade 1 offer').click();
  await button(bo, 'Accept').press('Enter');
  await logs(ada, 'Ada trades with Bo: Mop for 2 coins.');

  await button(play, 'Spend 10 marks').click();
  await button(bo, /^Dashing 4/)
    .first()
    .click();
  await button(bo, /^Attacking 6/)
    .last()
    .click();
  await audit(bo, 'spending');
  await bo
    .getByRole('dialog')
    .getByRole('button', { name: /^Spend \d marks/ })
    .click();
  for (const line of ['Rex now has Dashing 5.', 'Mop now has Attacking 7.']) await logs(ada, line);
});

test('the title match takes a different Monster for each leg, and the table is told how it stands', async () => {
  const giant = { stats: { attacking: 40, defending: 40, dashing: 40, health: 40 } };
  const frail = { stats: { attacking: 1, defending: 1, dashing: 1, health: 1 } };
  const rival = { name: 'Vera', look: 3, rank: 3, training: 5 };
  const [ada, bo] = await tableOf(
    { team: [pet('Pip', giant), pet('Mop', giant)], rank: 2 },
    {},
    { options: { champion: 3 }, titleholder: { rival, team: [pet('Gog', frail), pet('Magog', frail)] } },
  );
  await press(ada, /^Title match: battle Gog/);
  await says(bo, 'is fighting for the title: leg 1 of 2');
  await press(ada, /^Attack/);
  await says(bo, 'Ada is 1 leg from the title.');
  await says(bo, 'Beaten by Ada');
  await press(bo, /^Rest/);

  await ada.getByRole('radio', { name: /Mop/, checked: true }).waitFor();
  expect(await move(ada, /^Travel/).innerText()).toContain('Gives up your title match.');
  await audit(ada, 'title match');
  await ada.getByRole('radio', { name: /Pip/ }).check();
  await says(ada, 'It takes an able Monster that has not won a leg yet.');
  await ada.getByRole('radio', { name: /Mop/ }).check();
  await press(ada, /^Title match: battle Magog/);
  await press(ada, /^Attack/);
  expect(await nextDecision(ada)).toBe(false);
  expect(await victory(bo).innerText()).toContain('Ada');
});
