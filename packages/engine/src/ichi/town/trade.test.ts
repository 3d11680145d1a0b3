import { expect, test } from 'vitest';
import { frontier, legamon, MILLBROOK } from '../testing/frontier.ts';
import { NOTHING } from './trade.ts';

const offer = (give, take = {}) =>
  ({ type: 'proposeTrade', to: 'bob', give: { ...NOTHING, ...give }, take: { ...NOTHING, ...take } }) as const;
const ACCEPT = { type: 'accept', proposal: 'ann-1' } as const;

test('money and things change hands once the other accepts, and what does not fit is stored', () => {
  const table = frontier({ ann: { pack: { rope: 2 } }, bob: { pack: { aloe: 9 } } });
  table.play('ann', offer({ thing: 'rope', count: 2 }, { money: 300 }));
  expect([table.trainer().pack, table.refusal('ann', ACCEPT)]).toEqual([{ rope: 2 }, 'notNow']);
  table.play('bob', ACCEPT);
  expect([table.trainer().money, table.trainer().pack, table.game.proposals]).toEqual([1300, {}, {}]);
  expect(table.trainer('bob')).toMatchObject({ money: 700, pack: { aloe: 9, rope: 1 }, stored: { rope: 1 } });
});

test('a traded legamon starts again at Bond 1, and is a new entry in the Legamonicon', () => {
  const table = frontier({ ann: {}, bob: { team: [legamon({ id: 'spark', species: 'cinder', bond: 6 })] } });
  table.play('ann', offer({ legamon: 'pet' }, { legamon: 'spark' })).play('bob', ACCEPT);
  expect(table.trainer()).toMatchObject({ team: [{ id: 'spark', bond: 1 }], legamonicon: ['pup', 'cinder'] });
  expect(table.trainer('bob').team).toMatchObject([{ id: 'pet' }]);
});

test('nobody gives away their only legamon', () => {
  const table = frontier({ ann: {}, bob: {} });
  expect(table.play('ann', offer({}, { legamon: 'bob-pet' })).refusal('bob', ACCEPT)).toBe('lastLegamon');
  expect(frontier({ ann: {}, bob: {} }).refusal('ann', offer({ legamon: 'pet' }))).toBe('lastLegamon');
});

test('nobody offers more than they own, in pack and storage together', () => {
  const table = frontier({ ann: { pack: { rope: 1 }, stored: { rope: 1 } }, bob: {} });
  const gifts = [
    { thing: 'rope', count: 2 },
    { thing: 'rope', count: 3 },
    { thing: 'tent', count: 1 },
    { money: 1001 },
  ];
  expect(gifts.map((gift) => table.refusal('ann', offer(gift)))).toEqual([
    null,
    'needsThing',
    'outOfRange',
    'outOfRange',
  ]);
});

test('what has been spent since it was offered cannot be accepted', () => {
  const table = frontier({ ann: {}, bob: {} }).play('ann', offer({ money: 1000 }));
  expect(table.play('ann', { type: 'buy', thing: 'rope', count: 1 }).refusal('bob', ACCEPT)).toBe('otherCannotPay');
});

test("asking for too much tells the proposer nothing of the other's purse", () => {
  const table = frontier({ ann: {}, bob: {} }).play('ann', offer({}, { money: 1001 }));
  expect([table.playerView().own.proposals['ann-1'].fault, table.refusal('bob', ACCEPT)]).toEqual([null, 'needsMoney']);
});

test('both must be in one settlement, and not busy', () => {
  expect(frontier({ ann: {}, bob: { place: MILLBROOK } }).refusal('ann', offer({ money: 1 }))).toBe('notTogether');
  const table = frontier({ ann: {}, bob: {} })
    .loose()
    .play('ann', offer({ money: 1 }));
  expect(table.play('ann', { type: 'travel', route: 'lane' }).refusal('bob', ACCEPT)).toBe('otherBusy');
});

test.each(['ann', 'bob'])('one offer to a trainer stands at a time, until %s declines it', (seat) => {
  const table = frontier({ ann: {}, bob: {}, cy: {} }).play('ann', offer({ money: 1 }));
  expect([table.refusal('ann', offer({ money: 2 })), table.playerView('cy').own.proposals]).toEqual([
    'proposedAlready',
    {},
  ]);
  expect(table.play(seat, { type: 'decline', proposal: 'ann-1' }).refusal('ann', offer({ money: 2 }))).toBeNull();
});
