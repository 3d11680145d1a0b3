import { LAST_FACE } from '@monster-trainer/engine/core';
import { afterAll, expect, test } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { TestSite } from '../../testing/site.ts';

const site = await new TestSite().start();
const stopKeeping = keepCookies();
afterAll(async () => {
  stopKeeping();
  await site.close();
});

async function browser() {
  const made = new CookieBrowser(site.url);
  await made.call('profile', {});
  return made;
}
const faceIn = async (who) => (await who.call('profile')).body.face;

test('a profile keeps its face for every device, and a bad one changes nothing', async () => {
  const [ada, phone] = [await browser(), new CookieBrowser(site.url)];
  expect(await faceIn(ada)).toBeNull();
  expect(await phone.outcome('profile/face', { face: 1 })).not.toBe('ok');
  expect(await ada.outcome('profile/face', { face: LAST_FACE })).toBe('ok');
  for (const face of [-1, 1.5, LAST_FACE + 1, '7', null])
    expect(await ada.outcome('profile/face', { face })).toBe('badRequest');
  await phone.call('sign-in', (await ada.call('profile/link', {})).body);
  expect([await faceIn(phone), await faceIn(await browser())]).toEqual([LAST_FACE, null]);
});

test('a seat’s face reaches the table exactly, changes in play, and is only its holder’s to change', async () => {
  const ada = await browser();
  const { code } = (await ada.call('games', {})).body;
  const [seat, onlooker] = [await ada.connect(code), await (await browser()).connect(code)];
  const seen = (face) => onlooker.until(({ table }) => table.seats.s1?.face === face);
  await seat.sit('Ada', undefined, LAST_FACE - 2);
  await seen(LAST_FACE - 2);
  for (const type of ['addBot', 'start']) await seat.send({ type });
  expect(await onlooker.send({ type: 'setFace', face: 3 })).toMatchObject({ refusal: { code: 'notSeated' } });
  await seat.send({ type: 'setFace', face: 5 });
  expect((await seen(5)).table.phase).toBe('playing');
  for (const connection of [seat, onlooker]) connection.leave();
});
