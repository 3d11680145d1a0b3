import { expect, test } from 'vitest';
import { sample } from '../../core/choice.ts';
import { pick, seededDice, seededRandom } from '../../core/random.ts';
import { apply } from '../apply.ts';
import { LORE } from '../content/base.ts';
import { frontier, legamon, MILLBROOK, OLD_WELL, SMALL_LORE, SMALL_WILDS } from '../testing/frontier.ts';
import { ASK_ALWAYS, USUAL_ROUTINE } from './routine.ts';
import { EXPEDITION_RULES } from './rules.ts';

const posted = { place: MILLBROOK, until: 1, answered: [], only: null };
const bill = { title: '', text: '', tags: [] };
const WORLD = {
  lore: { ...LORE, encounters: { ...LORE.encounters, ...SMALL_LORE.encounters } },
  beacons: { b: { seat: null, name: 'Zed', place: MILLBROOK, until: 1 } },
  calls: {
    plea: { ...posted, kind: 'homesteader', name: 'Ada', ...bill, scene: Object.keys(LORE.pleas)[0] },
    threat: { ...posted, kind: 'threat', species: 'sprout', ...bill, scene: Object.keys(LORE.threats)[0] },
  },
};
const knows = { routes: { lane: { ...SMALL_WILDS.surveys.lane, researched: false, travelled: true } } };
const PACKS = [{}, { kebble: 6, tent: 1, matches: 6, airHorn: 2, repel: 1, weedkiller: 1, legablock: 3 }];
const DICE = [
  { roll: (_, count) => Array(count).fill(1) },
  { roll: (_, count, sides) => Array(count).fill(sides) },
  ...Array.from({ length: 15 }, (_, seed) => seededDice(seed)),
];

test.each([
  [{ type: 'travel', route: 'pass' }, MILLBROOK],
  [{ type: 'visitRuin', ruin: OLD_WELL }, 0],
  [{ type: 'track', route: 'lane', species: 'sprout' }, 0],
  [{ type: 'rescue', beacon: 'b' }, 0],
  [{ type: 'answerCall', call: 'plea' }, 0],
  [{ type: 'answerCall', call: 'threat' }, 0],
])('%j always leaves a choice open, and ends whatever the dice, the choices and the pack', (settingOut, place) => {
  const random = seededRandom(1);
  for (const [pack, dice] of PACKS.flatMap((each) => DICE.map((one) => [each, one]))) {
    const team = [legamon({ stats: { hd: 6, stamina: 4 } })];
    const game = frontier(
      { ann: { place, pack, knows, team, routine: pick(random, [USUAL_ROUTINE, ASK_ALWAYS]) }, bob: {} },
      WORLD,
    );
    let command = settingOut;
    for (let decisions = 0; ; command = sample(command, random)) {
      game.game = apply(game.game, { by: 'seat', seat: 'ann', command }, { dice, now: 0 }).state;
      if (!game.trainer().expedition) break;
      const open = game.choices().filter(({ shut }) => !shut);
      const owed = open.filter(({ free }) => !free);
      expect(owed).not.toEqual([]);
      if (!game.battle()) {
        expect(owed.filter((choice) => !(choice.command.type in EXPEDITION_RULES))).toEqual([]);
        expect(++decisions).toBeLessThan(60);
      }
      command = pick(random, [...owed, ...open.filter((choice) => choice.command.type === 'useRepel')]);
    }
    expect(JSON.parse(JSON.stringify(game.game.trainers))).toStrictEqual(game.game.trainers);
  }
});
