// Random battles of every kind, on the base almanac, with items in the pack.
import { expect, test } from 'vitest';
import { sample } from '../../core/choice.ts';
import type { Dice } from '../../core/dice.ts';
import { between, pick, seededDice, seededRandom } from '../../core/random.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import type { Choice } from '../commands.ts';
import { ALMANAC } from '../content/base.ts';
import { rollsIn } from '../events.ts';
import { ITEM_IDS } from '../items.ts';
import { type Legamon, maxHp, poolSize } from '../legamon.ts';
import { Move } from '../move.ts';
import { hatch } from '../team/hatch.ts';
import { Frontier, frontier } from '../testing/frontier.ts';
import type { BattleKind } from './battle.ts';
import type { BattleCommand } from './commands.ts';
import { PLAN_IDS } from './plans.ts';
import { BATTLE_RULES } from './rules.ts';
import { startBattle } from './start.ts';

const KINDS: BattleKind[] = ['calm', 'angry', 'trainer', 'bandits', 'gym', 'duel', 'league'];
const RULES: Record<string, { resolve(move: Move, seat: SeatId, command: BattleCommand): void }> = BATTLE_RULES;

const isSound = (each: Legamon): boolean =>
  Math.min(each.hp, each.stamina, each.focus) >= 0 &&
  each.hp <= maxHp(each) &&
  each.stamina <= poolSize(each, 'stamina') &&
  each.focus <= poolSize(each, 'focus') &&
  new Set(each.statuses).size === each.statuses.length;

/** Makes a move, and checks that the rolls that it shows were rolled, in that order. */
function step(game: Campaign, dice: Dice, change: (move: Move) => void): Campaign {
  const rolled: string[] = [];
  const roll: Dice['roll'] = (stream, count, sides) => {
    const faces = dice.roll(stream, count, sides);
    rolled.push(`d${sides} ${faces}`);
    return faces;
  };
  const move = new Move(game, { dice: { roll }, now: 0 }, 'ann');
  change(move);
  let at = 0;
  for (const { sides, faces } of move.events.flatMap(({ event }) => rollsIn(event))) {
    at = rolled.indexOf(`d${sides} ${faces}`, at) + 1;
    expect(at).toBeGreaterThan(0);
  }
  return move.finish();
}

function begin(move: Move, kind: BattleKind, seed: number): void {
  const random = seededRandom(seed);
  const teamOf = (most: number) =>
    Array.from({ length: between(random, 1, most) }, () =>
      hatch(move, pick(random, Object.keys(ALMANAC.species)), between(random, 1, 10)),
    );
  for (const seat of ['ann', 'bob']) {
    const team = teamOf(3).map((each) => ({ ...each, hp: between(random, 0, each.hp), struggling: random() < 0.3 }));
    const pack = Object.fromEntries(Array.from({ length: 6 }, () => [pick(random, ITEM_IDS.slice(0, 24)), 1]));
    Object.assign(move.trainer(seat), { team, pack });
  }
  const generated = {
    name: 'Rival',
    look: 0,
    team: teamOf(kind === 'calm' || kind === 'angry' ? 1 : 3),
    ...(kind === 'gym' && { plan: pick(random, PLAN_IDS), readable: seed % 2 === 0 }),
  };
  const away = kind === 'duel' || (kind === 'league' && seed % 2 === 0) ? { seat: 'bob' } : generated;
  startBattle(move, { kind, scenery: 'plains', home: { seat: 'ann' }, away });
}

test.each(KINDS)('any %s battle, played at random, always offers a way on and ends in a sound state', (kind) => {
  const start = frontier({ ann: {}, bob: {} }, { almanac: ALMANAC }).game;
  for (let seed = 0; seed < 30; seed++) {
    const [dice, random] = [seededDice(seed), seededRandom(-seed)];
    let game = step(start, dice, (move) => begin(move, kind, seed));
    for (let [battle] = Object.values(game.battles); battle && !battle.result; [battle] = Object.values(game.battles)) {
      expect([...battle.home.team, ...battle.away.team].every(isSound)).toBe(true);
      const seat = battle[pick(random, battle.awaiting)].seat ?? '';
      const playerView = new Frontier(game).playerView(seat);
      const offers = Object.values(BATTLE_RULES).flatMap((rule): Choice<BattleCommand>[] => rule.offer(playerView));
      const open = offers.filter(({ shut, free, command }) => !shut && !free && command.type !== 'forfeit');
      const command = sample(pick(random, open), random);
      game = step(game, dice, (move) => RULES[command.type]?.resolve(move, seat, command));
    }
    for (const { team } of Object.values(game.trainers)) expect(team.length > 0 && team.every(isSound)).toBe(true);
    expect(JSON.parse(JSON.stringify([game.battles, game.trainers]))).toStrictEqual([game.battles, game.trainers]);
  }
});
