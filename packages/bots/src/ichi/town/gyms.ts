// How the gyms look from here: the chance against each.
import { gymLevel, gymSize, type Place, type PlayerView } from '@monster-trainer/engine/ichi';
import { chanceToWin } from '../battle/index.ts';

const LEVELS_A_STAGE = 3;

/** Unless gossip has told of the team, it is taken to be of the gym's type, as grown as its level suggests. */
export function gymChance({ open, trainer }: PlayerView, place: Place, doses = 0): number {
  const type = open.region.settlements[place]?.gym?.type;
  if (!type || trainer.badges.includes(place)) return 0;
  const level = gymLevel(open.rulings, trainer.badges.length);
  const likely = Object.entries(open.almanac.species)
    .filter(([, { types, stage, evolvesTo }]) => {
      const grown = Math.ceil(level / LEVELS_A_STAGE);
      return types.includes(type) && (stage === grown || (stage < grown && !evolvesTo));
    })
    .map(([id]) => id);
  const roster = trainer.knows.gymTeams[place] ?? likely;
  const team = Array.from({ length: gymSize(open.rulings, trainer.badges.length) }, (_, index) =>
    roster.slice(index % roster.length).slice(0, 1),
  ).flat();
  return chanceToWin(
    open.almanac,
    trainer.team,
    team.map((species) => ({ species, level })),
    doses,
  );
}
