import { find, monster, scene, TELL, TRUE_TELL } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { clashOf, threatName, threatsTo } from '../clashes.ts';
import { wordEvent } from '../events.ts';

const LORE = { attacking: 'Shovel claws', defending: 'a thick shell', special: 'Pulls faces' };

function fight(foe, tell, sketch = {}) {
  const played = scene({ ann: { team: [monster({ lore: LORE, ...sketch })] } }).meet(foe, tell);
  const { map, trainers, battles, rulings } = played.game;
  const context = { map, trainers, battle: battles.ann, nameOf: () => 'Ann' };
  const log = () => played.events.flatMap((event) => wordEvent(event, context)?.replaceAll('\u00a0', ' ') ?? []);
  return { played, battle: battles.ann, rulings, log };
}

test('a blow is told with the descriptor that its player wrote', () => {
  const { played, log } = fight(find(), TELL.guard);
  played.play('ann', { type: 'attack' }, 4, 2, TELL.attack);
  expect(log()[0]).toMatch(/^Pet breaks through Foe’s Guard for 2 (with|using) its shovel claws \(4 to 2\)\.$/);
});

test('a Guard that holds is told with its own successes first', () => {
  const { played, log } = fight(find(), TELL.attack);
  played.play('ann', { type: 'guard' }, 3, 4, TELL.attack);
  expect(log()).toEqual([
    expect.stringMatching(/^Pet .* Foe (with|using) a thick shell \(4 to 3\)\.$/),
    'Pet hits back for 2.',
  ]);
});

test('the log says when a rival has read a famous Monster, and not when the tell was true', () => {
  const lines = (face) => {
    const { played, log } = fight(find({}, {}), TELL.attack, { fame: 1 });
    played.play('ann', { type: 'guard' }, face, 0, 0, TELL.attack);
    return log().join(' ');
  };
  expect(lines([3])).toContain('Pet has been read: Foe switches to Outflank.');
  expect(lines(TRUE_TELL)).not.toContain('switches');
});

test('the table has a row for a wild Monster’s intent, and for a rival’s tell, feint and read', () => {
  const rows = ({ battle, rulings }) =>
    threatsTo(rulings, battle, 'home').map((threat) => [threatName(threat), Math.round(threat.chance * 6)]);
  expect(rows(fight(find(), TELL.guard))).toEqual([['Guard', 6]]);
  expect(rows(fight(find({}, {}), TELL.guard, { fame: 2 }))).toEqual([
    ['Guard', 2],
    ['Attack', 2],
    ['A read', 2],
  ]);
});

test('a cell names the dice, and gives the chance of a knockout once it is likely', () => {
  const cell = (health) => {
    const { battle, rulings } = fight(find({ health }), TELL.outflank);
    return clashOf(rulings, battle, 'home', { type: 'attack' }, threatsTo(rulings, battle, 'home')[0]);
  };
  expect(cell(8).sentence).toMatch(/^Beats Outflank: 6d Attacking against 5d Defending, halved; 91% to work/);
  expect([cell(8).deal, cell(1).deal]).toEqual(['2.4', 'KO\u00a091%']);
});
