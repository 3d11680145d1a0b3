import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sample } from '../../core/choice.ts';
import { pick, seededDice, seededRandom } from '../../core/random.ts';
import { upgradeBetween } from '../../core/upgrades.ts';
import { frozen } from '../../testing/random-play.ts';
import { afterBlow } from '../battle/battle.ts';
import { rollsIn } from '../events.ts';
import { citiesOf } from '../game.ts';
import { monsterTrainer } from '../ruleset.ts';
import { RULINGS } from '../rulings.ts';
import { ScriptedGame } from '../testing/scene.ts';
import { trainerUpgrades } from '../upgrades.ts';

// Positions and events that version 2's own rules made, by the step or the kind of battle that each is in.
const { states, events } = frozen(
  JSON.parse(readFileSync(new URL('fixtures/version-2.json', import.meta.url), 'utf8')),
);
const upgrade = upgradeBetween(trainerUpgrades, 2);

test.each(Object.keys(states).filter((name) => name !== 'over'))(
  'a game at "%s" keeps what its players had, and plays on',
  (name) => {
    let game = upgrade.state(states[name]);
    expect(monsterTrainer.view(game, null).open).toEqual(upgrade.open(states[name]));
    expect(Object.keys(game.rulings).sort()).toEqual(Object.keys(RULINGS).sort());
    for (const [seat, { rank, coins, pennants, team }] of Object.entries(states[name].trainers)) {
      expect(game.trainers[seat]).toMatchObject({ rank, coins, pennants });
      expect(game.trainers[seat].team.slice(0, team.length)).toMatchObject(team);
    }
    const [world, random, until] = [{ dice: seededDice(1), now: 0 }, seededRandom(1), game.round + 3];
    while (game.round < until && game.phase !== 'over') {
      const seat = pick(random, monsterTrainer.waitingOn(game));
      const owed = monsterTrainer.choices(monsterTrainer.view(game, seat)).filter(({ shut, free }) => !shut && !free);
      game = monsterTrainer.apply(game, { by: 'seat', seat, command: sample(pick(random, owed), random) }, world).state;
    }
    expect(Object.keys(game.rivals)).toHaveLength(citiesOf(game.map).length);
  },
);

test.each(['wildBattle', 'rivalBattle', 'duelBattle'])(
  'a %s goes on with its wounds, lost dice and Advantage',
  (name) => {
    for (const [seat, { advantage, home, away }] of Object.entries(states[name].battles)) {
      const kept = ({ monster, suffered }) => ({ monster, suffered });
      expect(upgrade.state(states[name]).battles[seat]).toMatchObject({
        advantage,
        home: kept(home),
        away: kept(away),
      });
    }
  },
);

test('a wild Monster at 0 Health still gives one try at a Capture, and its marks either way', () => {
  const [seat, { away }] = Object.entries(states.lastCapture.battles).find(
    ([, battle]) => battle.away.monster.health === 0,
  );
  const tried = (hits) => new ScriptedGame(upgrade.state(states.lastCapture)).play(seat, { type: 'capture' }, hits, 0);
  expect(tried(1).told('joinedTeam').id).toBe(away.monster.id);
  expect([tried(0).told('joinedTeam'), tried(0).told('earnedMarks').seat]).toEqual([undefined, seat]);
});

test('a seventh Monster is kept, and a wild Monster left on a card is sighted there', () => {
  const [seat] = Object.entries(states.ranch.turns).find(([, { step }]) => step === 'ranch');
  expect(upgrade.state(states.ranch).trainers[seat].team).toHaveLength(7);
  const [place, { monster }] = Object.entries(states.leftFind.left).find(([, { rival }]) => !rival);
  expect(Object.values(upgrade.state(states.leftFind).sighted)).toMatchObject([
    { place: Number(place), monster: { name: monster.name } },
  ]);
});

test('a lobby gains the title match, and a game that has begun keeps its finish line', () => {
  expect([upgrade.options(states.move.options).titleMatch, upgrade.state(states.move).options.titleMatch]).toEqual([
    true,
    false,
  ]);
  expect(monsterTrainer.outcome(upgrade.state(states.over))).toEqual({ winners: states.over.winners });
});

test('old events keep their dice, and old blows still lead from one battle to the next', () => {
  const { battleBegan, ...others } = events;
  for (const old of Object.values(others)) expect(upgrade.event(old).flatMap(rollsIn)).toEqual(rollsIn(old));
  const [{ battle }] = upgrade.event(battleBegan);
  const blows = ['usedSpecial', 'outflanked', 'attacked'].flatMap((type) =>
    upgrade.event({ ...events[type], side: 'home' }),
  );
  expect(blows.reduce(afterBlow, battle).away.monster.health).toBe(
    Math.max(0, battle.away.monster.health - events.attacked.damage),
  );
  expect(upgrade.event(events.spentMarks)).toMatchObject([
    { stats: { [events.spentMarks.stat]: events.spentMarks.dice } },
  ]);
});
