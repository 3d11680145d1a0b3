import { expect, test } from 'vitest';
import { legamon } from '../testing/frontier.ts';
import { FIRST, meeting, sure } from './trail.fixture.ts';

const team = (count) => Array.from({ length: count }, (_, at) => legamon({ id: `p${at}`, stats: { stamina: 9 } }));
const against = (foe, size = 1, ...dice) =>
  meeting({ approaches: [sure({ is: 'battle', foe })] }, { team: team(size) })
    .loose()
    .play('ann', FIRST, ...dice);

const ended = (foe, how, winner, hp = 5) =>
  against(foe)
    .do((move) => {
      for (const id of Object.keys(move.game.battles)) move.edit('battles', id).result = { how, winner };
      move.trainer('ann').team[0].hp = hp;
    })
    .advance()
    .trainer();

test('trainers field up to 3 legamon and bandits 2, never more than the trainer carries', () => {
  expect(against('trainer', 6, 1, 3).battle().away).toMatchObject({ name: 'Neighbour 1', team: [{}, {}, {}] });
  expect(against('bandits', 6, 2).battle().away).toMatchObject({ name: 'Black Bart', team: [{}, {}] });
  expect(() => against('bandits', 6, 3)).toThrow('does not fit 1d2');
  expect(against('trainer', 1).battle().away.team).toMatchObject([{ level: 1 }]);
});

test('a trainer whose legamon are all at 0 hp after a battle is stuck, but not if one got up', () => {
  expect(ended('angry', 'defeated', 'away', 0).plight.cause).toBe('fainted');
  expect(ended('angry', 'defeated', 'away', 1)).toMatchObject({ plight: null, expedition: { leg: { at: 'camp' } } });
});

test('a trainer of the trail accepts a forfeit, at no cost', () => {
  const trainer = against('trainer').play('ann', { type: 'forfeit' }).trainer();
  expect(trainer).toMatchObject({ money: 1000, expedition: { progress: 1, leg: { at: 'camp' } } });
});

test('bandits who win take half the money, and the trainer', () => {
  expect(ended('bandits', 'defeated', 'away', 0)).toMatchObject({ money: 500, plight: { cause: 'bandits' } });
});

test('running from bandits loses the day, and running from anything else does not', () => {
  expect(ended('bandits', 'ran', null)).toMatchObject({ money: 1000, expedition: { progress: 0 } });
  expect(ended('angry', 'ran', null).expedition.progress).toBe(1);
});
