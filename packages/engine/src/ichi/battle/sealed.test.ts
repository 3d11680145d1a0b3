import { expect, test } from 'vitest';
import { REFEREE } from '../../core/ruleset.ts';
import { viewOf } from '../view.ts';
import { USUAL_ORDERS } from './orders.ts';
import { type Order, skirmish, strike, use } from './testing/skirmish.ts';

const duel = () => skirmish({ kind: 'duel', mine: [{}, {}], ann: { pack: { yummyJuice: 1, syrumA: 1 } } });
const othersSee = ({ game }: ReturnType<typeof duel>) => ['bob', REFEREE, null].map((viewer) => viewOf(game, viewer));

test('whatever one player chooses, everyone else sees the same, and hears nothing', () => {
  const choices: Order[] = [
    strike(2),
    { ...use('tackle'), guard: 'clash' },
    { type: 'switch', legamon: 'pet2' },
    { type: 'battleItem', item: 'syrumA', legamon: 'pet' },
  ];
  const [first, ...others] = choices.map((choice) => duel().take(choice));
  for (const other of others) expect([othersSee(other), other.events]).toEqual([first && othersSee(first), []]);
  expect([first?.playerView().trainer.sealed, first?.waiting]).toMatchObject([strike(2), ['bob']]);
});

test('a choice stands once it is made, and is gone once it has been carried out', () => {
  const fight = duel().take(strike());
  expect(fight.refusal('ann', { ...strike(2), guard: 'evade' })).toBe('notNow');
  expect(fight.take(strike(), 3, 4).trainer()).not.toHaveProperty('sealed');
  expect([fight.foe.hp, fight.mine.hp]).toEqual([12, 11]);
});

test('a forfeit leaves no choice behind for the next battle', () => {
  expect(duel().take(strike()).take({ type: 'forfeit' }).trainer()).not.toHaveProperty('sealed');
});

test('the dice are the same whoever chooses last', () => {
  const played = (seats: string[]) => {
    const fight = duel().loose(7);
    for (const seat of seats) fight.play(seat, { ...use('tackle', 2), guard: 'evade' });
    return fight.events;
  };
  expect(played(['ann', 'bob'])).toEqual(played(['bob', 'ann']));
});

test('orders for the bot are their player’s alone, and may name only one of the team', () => {
  const orders = { type: 'leaveOrders', ...USUAL_ORDERS, items: 'spend', saved: 'pet2' } as const;
  const fight = duel().play('ann', orders);
  expect(fight.playerView().trainer.orders).toMatchObject({ items: 'spend', saved: 'pet2' });
  expect([othersSee(fight), fight.events]).toEqual([othersSee(duel()), []]);
  expect(fight.refusal('ann', { ...orders, saved: 'foe' })).toBe('outOfRange');
});
