import { expect, test } from 'vitest';
import { frontier, MILLBROOK, OLD_WELL } from '../testing/frontier.ts';
import { newestFirst } from './news.ts';

const CALL = {
  type: 'postCall',
  place: MILLBROOK,
  title: 'A lost calf',
  text: '{name} $& went west.',
  tag: 'track',
} as const;
const grant = (given, seat = 'ann') => ({ type: 'grant', seat, grant: given, reason: 'Good sport' }) as const;
const refusalOf = (command, table = frontier({ ann: {}, bob: null })) => table.refusal({ by: 'referee', command });

test.each([
  [{ is: 'rank', amount: 7 }, { rank: 7 }],
  [{ is: 'money', amount: 50 }, { money: 1050 }],
  [{ is: 'money', amount: -5000 }, { money: 0 }],
  [{ is: 'xp', amount: 4, legamon: 'pet' }, { team: [{ xp: 4 }] }],
  [
    { is: 'item', amount: 11, item: 'rope' },
    { pack: { rope: 10 }, stored: { rope: 1 } },
  ],
])('the referee grants %j, and everyone is told', (given, result) => {
  const table = frontier({ ann: {} }).order(grant(given));
  expect(table.trainer()).toMatchObject(result);
  expect(table.heardBy(null)).toContain('granted');
});

test('XP granted during a battle outlasts it', () => {
  const table = frontier({ ann: {} }).loose().play('ann', { type: 'challengeGym' });
  const { xp } = table.battle().home.team[0];
  table.order(grant({ is: 'xp', amount: 4, legamon: 'pet' })).play('ann', { type: 'forfeit' });
  expect(table.trainer().team[0].xp).toBe(xp + 4);
});

test.each([
  [grant({ is: 'rank', amount: 1 }, 'eve'), 'noSuchThing'],
  [grant({ is: 'rank', amount: 1 }, 'bob'), 'noSuchThing'],
  [grant({ is: 'rank', amount: 1 }, 'constructor'), 'noSuchThing'],
  [grant({ is: 'xp', amount: 1, legamon: 'stray' }), 'noSuchThing'],
  [grant({ is: 'item', amount: 1, item: 'toString' }), 'noSuchThing'],
  [grant({ is: 'xp', amount: -1, legamon: 'pet' }), 'outOfRange'],
  [grant({ is: 'money', amount: 0.5 }), 'outOfRange'],
  [{ ...CALL, place: OLD_WELL }, 'noSuchThing'],
  [{ ...CALL, title: ' ' }, 'outOfRange'],
  [{ type: 'postNews', text: 'x'.repeat(5001) }, 'outOfRange'],
  [{ type: 'judge', design: '__proto__', approve: true }, 'noSuchThing'],
])('a bad order is refused (%#)', (order, code) => {
  expect(refusalOf(order)).toBe(code);
});

test.each(['money', 'rank'])('docking more %s than a trainer has is told as what was taken', (is) => {
  const table = frontier({ ann: { [is]: 1250 } }).order(grant({ is, amount: -5000 }));
  expect([table.told('granted').grant.amount, table.told(is).amount]).toEqual([-1250, -1250]);
  expect(refusalOf(grant({ is, amount: -1 }), table)).toBe('nothingToTake');
});

test("a grant meant for a character who has been lost does not fall on the seat's next", () => {
  const table = frontier({ ann: { plight: { cause: 'pit', beacon: null, route: null, ruin: null } }, bob: {} }).loose();
  const meant = (trainer) => ({ ...grant({ is: 'money', amount: -100 }), trainer });
  expect(refusalOf(meant(null), table)).toBeNull();
  table.play('ann', { type: 'giveUp' }).play('ann', table.choices()[0].command);
  expect([refusalOf(meant(null), table), refusalOf(meant(table.trainer().id), table)]).toEqual(['trainerGone', null]);
});

test('news is told to everyone, the latest ten are kept, and a post moves none of the others', () => {
  const unnumbered = [1, 2, 3].map((item) => ({ month: 1, text: `Item ${item}` }));
  const table = frontier({ ann: {} }, { news: unnumbered });
  for (let item = 4; item <= 25; item++) {
    const before = table.game.news;
    const { news } = table.order({ type: 'postNews', text: `Item ${item}` }).game;
    const latest = Array.from({ length: Math.min(10, item) }, (_, age) => `Item ${item - age}`);
    expect(newestFirst(news).map(({ text }) => text)).toEqual(latest);
    expect(news.filter((post, at) => post !== before[at])).toHaveLength(1);
  }
  expect(table.heardBy(null)).toEqual(['news']);
});

test("the referee's call is posted as typed, and can be answered like a homesteader's, until the board is full", () => {
  const table = frontier({ ann: { place: MILLBROOK } }, { rulings: { mostCalls: 1 } }).order(CALL);
  const [[call, posted]] = Object.entries(table.playerView().open.calls);
  expect(posted).toMatchObject({ kind: 'homesteader', text: CALL.text, tags: ['track'] });
  expect([table.refusal('ann', { type: 'answerCall', call }), refusalOf(CALL, table)]).toEqual([null, 'boardFull']);
});
