import { askLockedTable, lookUpGame, newToken } from '@monster-trainer/client';
import { afterAll, expect, test } from 'vitest';
import { TestSite } from '../../testing/site.ts';
import { ASKS_PER_HOUR } from '../rooms/limiters.ts';

const site = await new TestSite().start();
afterAll(() => site.close());

/** Bo has lost his token, and left. */
async function lockedGame() {
  const [ada, bo] = await site.game(['Ada', 'Bo']);
  await ada.send({ type: 'setSettings', settings: { locked: true } });
  const { person, seat } = bo.snapshot;
  bo.leave();
  await ada.until(({ presence }) => !(person in presence.people));
  const ask = (token, place) => askLockedTable(site.url, ada.code, { token, place });
  return { ada, ask, person, seat };
}

test('a locked table is asked for a seat by its name, and lets the asker in only once the host agrees', async () => {
  const { ada, ask, person, seat } = await lockedGame();
  const token = newToken();
  const { id } = await ask(token, { name: ' BO ' });
  await expect(lookUpGame(site.url, ada.code, { token })).rejects.toMatchObject({ code: 'locked' });
  expect(await ada.send({ type: 'answerAsk', ask: id, approve: true })).toMatchObject({ ok: true });
  const { snapshot } = await site.connect(ada.code, token);
  expect([snapshot.seat, snapshot.table.replaced]).toEqual([seat, [person]]);
});

test('somebody who was removed cannot ask', async () => {
  const [ada, pest] = await site.game(['Ada', 'Pest']);
  await ada.send({ type: 'kick', person: pest.snapshot.person });
  const asked = askLockedTable(site.url, ada.code, { token: pest.token, place: { name: 'Ada' } });
  await expect(asked).rejects.toMatchObject({ code: 'barred' });
});

test('names cannot be guessed for long, even with fresh tokens', async () => {
  const { ask } = await lockedGame();
  for (let guess = 0; guess < ASKS_PER_HOUR; guess++)
    expect(await ask(newToken(), { name: `Guess ${guess}` })).toEqual({ refusal: { code: 'noSuchSeat' } });
  expect(await ask(newToken(), { name: 'Bo' })).toEqual({ refusal: { code: 'tooManyAsks' } });
});
