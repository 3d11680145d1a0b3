import type { Command, Trainer } from '@monster-trainer/engine/ichi';
import { frontier, legamon } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { tendTeam } from './tend.ts';

/** Plays the bot's team commands until it has none. */
function tended(ann: Partial<Omit<Trainer, 'knows'>>, onTrail = false) {
  const table = frontier({ ann }).loose();
  if (onTrail) table.play('ann', { type: 'travel', route: 'lane' });
  const played: Command['type'][] = [];
  for (let next = tendTeam(table.playerView()); next; next = tendTeam(table.playerView())) {
    expect(played.push(next.type)).toBeLessThan(40);
    table.play('ann', next);
  }
  return { played, ...table.trainer() };
}

test('a team that needs nothing is left alone', () => {
  expect(tended({ pack: { yummyJuice: 1, hardCandy: 1, jalapeno: 1 } }).played).toEqual([]);
});

test('it spends all the XP that it can, and evolves, with Hard Candy first', () => {
  const { team, played } = tended({ team: [legamon({ xp: 20, bond: 5 })], pack: { hardCandy: 1 } });
  expect(played.slice(0, 2)).toEqual(['useItem', 'levelUp']);
  expect(team).toMatchObject([{ species: 'hound', level: 4 }]);
});

test('it gives each held item to a legamon of its type, and leads with the strongest', () => {
  const strong = legamon({ id: 'strong', species: 'cinder', stats: { hd: 6 } });
  const { team } = tended({ team: [legamon({ held: 'jalapeno' }), strong], pack: { ceramicRing: 1 } });
  expect(team).toMatchObject([{ id: 'strong', held: 'jalapeno' }, { held: 'ceramicRing' }]);
});

test('it heals and cures on the trail, and leaves that to the clinic in town', () => {
  const ann = { team: [legamon({ hp: 2, statuses: ['poison'] })], pack: { gruffleMilk: 1, antitoxin: 1 } };
  expect([tended(ann, true).pack, tended(ann).pack]).toEqual([{}, ann.pack]);
});
