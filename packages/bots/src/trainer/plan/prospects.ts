// What a Hunt, a Seek or a journey is likely to lead to, before its dice are rolled.
import { chanceOfAtLeast, expectedOver, seededDice, stepsFrom, streamOf } from '@monster-trainer/engine/core';
import {
  type Find,
  findsWithin,
  type Monster,
  optionPool,
  type RolledOption,
  rivalFor,
  rollRival,
  rollWild,
  sizeOf,
  type WaitingRival,
} from '@monster-trainer/engine/trainer';
import { battleValue, placeValue } from './battles.ts';
import type { Mind } from './mind.ts';

/** The stats' dice of the stand-ins, which are neither lucky nor unlucky. */
const USUAL_DICE = [
  [5, 3, 2, 4],
  [2, 5, 3, 3],
  [3, 2, 5, 4],
] as const;

function usual(monster: Monster, base: number, index: number): Monster {
  const [attacking, defending, dashing, health] = (USUAL_DICE[index % 3] ?? []).map((die) => die + base);
  const stats = {
    ...monster.stats,
    attacking: attacking ?? 0,
    defending: defending ?? 0,
    dashing: dashing ?? 0,
    health: health ?? 0,
  };
  return { ...monster, stats, health: stats.health };
}

/** A find for each face of the die that matters most, to stand for those not yet rolled. */
function standIns(): { wild: Monster[]; rivals: WaitingRival[] } {
  const roll = streamOf(seededDice(1), 'usual');
  const faces = [1, 2, 3, 4, 5, 6];
  return {
    wild: faces.map((base) => usual(rollWild(roll, '', base), base, base)),
    rivals: faces.map((lead) => {
      const rival = rollRival(roll, '', 0, 0);
      return { ...rival, lead, monster: usual(rival.monster, 0, lead) };
    }),
  };
}
const STAND_INS = /* @__PURE__ */ standIns();

const diceFor = (mind: Mind, option: RolledOption, monster: Monster | undefined): number =>
  sizeOf(optionPool(option, mind.trainer, monster));

/** The mean of the best of a roll's finds, each of which is as likely to have any of the values. */
function bestOfRoll(mind: Mind, dice: number, values: number[], floor: number): number {
  const sorted = values.map((value) => Math.max(floor, value)).sort((a, b) => a - b);
  return expectedOver(dice, (hits) => {
    const finds = Math.min(hits, mind.game.rulings.mostFinds);
    if (finds === 0) return floor;
    return sorted.reduce((sum, value, index) => sum + value * (((index + 1) / 6) ** finds - (index / 6) ** finds), 0);
  });
}

export function searchValue(mind: Mind, option: 'hunt' | 'seek', monster: Monster): number {
  const { game, trainer } = mind;
  const { seat, place, rank } = trainer;
  const foes =
    option === 'hunt'
      ? STAND_INS.wild.map((wild) => ({ monster: wild, rival: null }))
      : STAND_INS.rivals.map((rival) => rivalFor(game, rival, rank));
  const here = findsWithin(game, seat, 0).map((find) => battleValue(mind, monster, find, place));
  const values = foes.map((foe) => battleValue(mind, monster, foe, place));
  return bestOfRoll(mind, diceFor(mind, option, monster), values, Math.max(placeValue(mind, monster, place), ...here));
}

/** A journey's chance of going further than this is not worth planning for. */
const LEAST_CHANCE = 0.05;

/** `finds` are all who stand on the map. */
export function travelValue(mind: Mind, monster: Monster | undefined, finds: Find[]): number {
  const { game, trainer } = mind;
  const dice = diceFor(mind, 'travel', monster);
  const reaches = (steps: number) => chanceOfAtLeast(dice, steps - game.rulings.leastSteps);
  const distances = stepsFrom(game.map, trainer.place);
  let top = 0;
  let value = 0;
  for (let steps = 0; reaches(steps) >= LEAST_CHANCE; steps++) {
    const before = top;
    for (const find of finds) {
      if (monster && distances.get(find.place) === steps)
        top = Math.max(top, battleValue(mind, monster, find, find.place));
    }
    value += reaches(steps) * (top - before);
  }
  return value;
}
