// Levelling up, and the roll to evolve that may come with it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { type Almanac, entryOf, STATS, type Stat } from '../content/almanac.ts';
import { type BondStage, stagesBetween } from '../folk/bond.ts';
import { tellBond } from '../folk/change-bond.ts';
import { isAble, type Legamon, MAX_LEVEL, maxHp, memberOf, regain, xpToLevel } from '../legamon.ts';
import { type Move, type Rule, totalOf } from '../move.ts';
import { enter } from './join.ts';
import { learnMove } from './learn.ts';

/** The chance of a d6 under the Bond that the next level brings. */
export const evolveChance = ({ bond }: Pick<Legamon, 'bond'>): number => Math.min(1, bond / 6);

const bondAfter = (bond: number, face: number, badges: number): number =>
  Math.max(1, bond - Math.max(0, face - badges));

/** If it does evolve with the next level: the Bond that it may be left, and the chance of losing each perk. */
export function evolutionRisks({ bond: before }: Pick<Legamon, 'bond'>, badges: number) {
  const bond = before + 1;
  const left = Array.from({ length: Math.min(6, before) }, (_, face) => bondAfter(bond, face + 1, badges));
  const least = Math.min(...left);
  const perks = stagesBetween(least, bond).map((stage): BondStage & { chance: number } => ({
    ...stage,
    chance: left.filter((each) => each < stage.bond).length / left.length,
  }));
  return { least, most: Math.max(...left), perks };
}

/** The new die comes ready to use, but does not raise a fainted legamon. */
function raise(legamon: Legamon, stat: Stat): void {
  const before = maxHp(legamon);
  legamon.stats[stat]++;
  if (stat !== 'hd') regain(legamon, stat === 'fd' ? 'focus' : stat);
  else if (isAble(legamon)) legamon.hp += maxHp(legamon) - before;
}

function tryEvolving(move: Move, seat: SeatId, legamon: Legamon): void {
  const { almanac } = move.before;
  const { id, name, bond, species: from } = legamon;
  const species = entryOf(almanac.species, from);
  const roll = move.roll(1);
  const into = totalOf(roll) < bond ? species.evolvesTo : null;
  if (into) {
    legamon.species = into;
    if (name === species.name) legamon.name = entryOf(almanac.species, into).name;
    legamon.bond = bondAfter(bond, totalOf(roll), move.trainer(seat).badges.length);
    for (const stat of STATS) raise(legamon, stat);
  }
  const learned = into && learnMove(almanac, move.unseen, legamon);
  move.tell([seat], { type: 'evolving', seat, legamon: id, name, roll, bond, from, into, learned });
  if (into) enter(move, seat, into);
}

function objectionTo(almanac: Almanac, { level, xp, species }: Legamon, evolve: boolean): Choice['shut'] {
  if (level >= MAX_LEVEL) return { code: 'topLevel' };
  if (evolve && !entryOf(almanac.species, species).evolvesTo) return { code: 'cannotEvolve' };
  return xp < xpToLevel(level) ? { code: 'needsXp', xp: xpToLevel(level) } : undefined;
}

export const levelUp: Rule<'levelUp'> = {
  offer: ({ open, trainer }) =>
    trainer.team.flatMap((legamon) =>
      [false, true].map((evolve): Choice<CommandOf<'levelUp'>> => {
        const shut = objectionTo(open.almanac, legamon, evolve);
        return {
          command: { type: 'levelUp', legamon: legamon.id, stat: 'hd', evolve },
          ranges: { stat: { kind: 'oneOf', values: STATS } },
          ...(shut && { shut }),
        };
      }),
    ),

  resolve(move, seat, { legamon: id, stat, evolve }) {
    const legamon = memberOf(move.team(seat), id);
    const { bond } = legamon;
    legamon.xp -= xpToLevel(legamon.level);
    legamon.level++;
    legamon.bond++;
    raise(legamon, stat);
    const { name, level } = legamon;
    const learned = level % 2 === 0 ? learnMove(move.before.almanac, move.unseen, legamon) : null;
    move.tell([seat], { type: 'levelled', seat, legamon: id, name, level, stat, learned });
    if (evolve) tryEvolving(move, seat, legamon);
    tellBond(move, seat, legamon, bond);
  },
};
