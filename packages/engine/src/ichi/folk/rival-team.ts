// A rival's team, which keeps pace with the trainer's. The screens read it too, so what is shown is what is fielded.
import type { Campaign, Trainer } from '../campaign.ts';
import { type Almanac, entryOf, type SpeciesId } from '../content/almanac.ts';
import { MAX_LEVEL } from '../legamon.ts';
import type { Rival } from './folk.ts';

function evolvedTo(almanac: Almanac, id: SpeciesId, wanted: number): SpeciesId {
  const { stage, evolvesTo } = entryOf(almanac.species, id);
  return stage < wanted && evolvesTo ? evolvedTo(almanac, evolvesTo, wanted) : id;
}

/**
 * As many as the trainer carries, each as grown as its opposite number among the trainer's best. Boarding the best
 * therefore gains nothing. None ever loses a level or a stage.
 */
export function rivalLineUp(
  { almanac, rulings }: Pick<Campaign, 'almanac' | 'rulings'>,
  { team, boarded }: Pick<Trainer, 'team' | 'boarded'>,
  { roster, score }: Rival,
): Rival['roster'] {
  const { level: even, least, most } = rulings.rivalEdge;
  const edge = Math.max(least, Math.min(most, even + score.won - score.lost));
  // Between small, young teams the starter's type would settle it.
  const size = Math.max(1, team.length - (score.won === 0 ? rulings.rivalHandicap : 0));
  const best = [...team, ...boarded].sort((one, other) => other.level - one.level).slice(0, size);
  return best.flatMap((opposite, place) => {
    const own = roster[place];
    if (!own) return [];
    const level = Math.max(own.level, Math.min(MAX_LEVEL, opposite.level + edge));
    const stage = Math.max(entryOf(almanac.species, opposite.species).stage, level >= rulings.rivalEvolvesBy ? 2 : 1);
    return { species: evolvedTo(almanac, own.species, stage), level };
  });
}
