import { expect, test } from 'vitest';
import { upgradeBetween } from '../../../core/upgrades.ts';
import { frozen } from '../../../testing/random-play.ts';
import { PLAN_IDS } from '../../battle/plans.ts';
import { BATTLE_RULINGS } from '../../battle/rulings.ts';
import { ALMANAC } from '../../content/base.ts';
import { readPack } from '../../content/read-pack.ts';
import { rollsIn } from '../../events.ts';
import { readyMoves } from '../../legamon.ts';
import { Frontier } from '../../testing/frontier.ts';
import { campaignUpgrades } from '../stored.ts';
import older from './battle.fixture.json' with { type: 'json' };
import { battleStored } from './battle.ts';

// Version 2 wrote it. Ann is duelling Bob, whom she has poisoned; Dan must send out another against Cat; Eve is in a gym.
const upgrade = upgradeBetween(campaignUpgrades, 2);
const upgraded = () => new Frontier(upgrade.state(frozen(older.game))).loose();
const STRIKE = { type: 'strike', dice: 1, pull: false, guard: 'evade' };

test('a duel is carried over with its hp and statuses, its dice refilled, and both players to choose', () => {
  const table = upgraded();
  const [{ home, away }] = Object.values(older.game.battles);
  expect(table.battle()).toMatchObject({
    awaiting: ['home', 'away'],
    home: { team: [{ hp: home.team[0].hp, stamina: 4, focus: 2 }] },
    away: { team: [{ hp: away.team[0].hp, statuses: ['poison'] }] },
  });
  expect(table.play('bob', STRIKE).play('ann', STRIKE).allTold('attacked')).toHaveLength(2);
});

test('a player who had to send out another still must, and a gym battle plays on', () => {
  const table = upgraded();
  expect(table.waiting).toEqual(['ann', 'bob', 'dan', 'eve']);
  expect(table.play('dan', { type: 'sendOut', legamon: 'd2' }).battle('dan').awaiting).toEqual(['home', 'away']);
  expect(table.play('eve', STRIKE).battle('eve').round).toBe(2);
});

test('a veteran keeps every move, and has a blow from each pool ready', () => {
  const [veteran] = upgraded().battle().home.team;
  expect(veteran.moves.toSorted()).toEqual(older.game.trainers.ann.team[0].moves.toSorted());
  expect(readyMoves(veteran)).toEqual(['tackle', 'ember', 'lullaby', 'downpour']);
});

test('the campaign gets today’s rulings, a trait for each line and a plan for each leader', () => {
  const { rulings, almanac, wilds } = upgraded().game;
  expect(rulings).toMatchObject(BATTLE_RULINGS);
  expect(Object.values(almanac.species).filter(({ trait }) => !trait)).toEqual([]);
  expect(Object.keys(wilds.gymTeams).every((place) => PLAN_IDS.includes(wilds.gymPlans[place]))).toBe(true);
});

test('the game’s own moves become today’s, and a stored pack becomes what its file would load as', () => {
  const plain = { about: 'It has to be seen.', type: 'fire', tags: [] };
  const moves = {
    blister: { ...plain, name: 'Blister', kind: 'status', status: 'burn' },
    'pack-1': { ...plain, name: 'Nut Drop', kind: 'physical' },
    'pack-2': { ...plain, name: 'Hot Pitch', kind: 'status', status: 'burn' },
    'pack-3': { ...plain, name: 'Smog', kind: 'weather' },
  };
  const file =
    '[{name: Nut Drop, type: fire}, {name: Hot Pitch, type: fire, status: burn}, {name: Smog, type: fire, kind: weather}]';
  const { pack } = readPack(Buffer.from(`name: P\nmoves: ${file}`));
  expect(battleStored.pack({ species: {}, moves }).moves).toEqual({ blister: ALMANAC.moves.blister, ...pack.moves });
});

test('old events become today’s, and show the same dice', () => {
  const events = older.events.flatMap(upgrade.event);
  expect(events.filter(({ type }) => type === 'affected').map(({ change }) => change.is)).toEqual([
    'weather',
    'status',
  ]);
  expect(events.flatMap(rollsIn)).toEqual(older.events.flatMap(rollsIn));
});
