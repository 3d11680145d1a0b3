// What a species asks of its dice, its first move and its next stage.
import { type Almanac, type Species, STATS } from './almanac.ts';
import { type Flaw, flawIf, under } from './lore-paths.ts';
import { traitFlaws } from './workings.ts';

const FIRST_DICE = 6;

/** What a species' three pools add up to. */
export const diceAt = (stage: number): number => FIRST_DICE + STATS.length * (stage - 1);

/** Whether its move and its next stage exist is the caller's to say, so that one mistake is not told twice. */
export function speciesFlaws(almanac: Pick<Almanac, 'species' | 'moves'>, species: Species): Flaw[] {
  const { stats, stage, starter, rare, evolvesTo, trait } = species;
  const dice = stats.hd + stats.stamina + stats.fd;
  const due = diceAt(stage);
  const move = almanac.moves[species.move];
  const next = evolvesTo === null ? undefined : almanac.species[evolvesTo];
  return [
    flawIf(dice !== due, ['stats'], `these add up to ${dice} dice, and stage ${stage} of a line has ${due}`),
    flawIf(
      move?.kind === 'status',
      ['move'],
      `${move?.name} deals no damage, and a first move must be physical or special`,
    ),
    flawIf(
      next && next.stage !== stage + 1,
      ['evolvesTo'],
      `${next?.name} is stage ${next?.stage} of its line, so it cannot follow stage ${stage}`,
    ),
    trait ? under(['trait'], traitFlaws(trait)) : [],
    flawIf(starter && stage > 1, ['starter'], 'only the first of a line can be a starter'),
    flawIf(starter && rare, ['starter'], 'a rare species cannot be a starter'),
  ].flat();
}
