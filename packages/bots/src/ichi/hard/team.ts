// Hard's team: where it starts, who is carried, who leads, and when to call up another.
import { pick, type Random } from '@monster-trainer/engine/core';
import {
  type Command,
  ITEMS,
  isItem,
  type Legamon,
  MAX_LEVEL,
  type PlayerView,
  type PublicView,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { bestOf } from '../../core/best.ts';
import { firstAllowed } from '../allowed.ts';
import { mightAlone } from '../battle/chance.ts';
import { chanceAgainst, healthOf, levelHere, mightAt } from '../expedition/condition.ts';

/** It starts where there is most to chart, with any starter of that town. */
export function character({ region, almanac }: PublicView, random: Random): Command {
  const promise = ([key, { gym }]: [string, PublicView['region']['settlements'][number]]) => {
    const ways = Object.values(region.routes).filter(({ from, to }) => [from, to].includes(Number(key)));
    return ways.filter(({ charted }) => charted === null).length + (gym ? 0.5 : 0) + random() / 4;
  };
  const [home, { starters }] = bestOf(Object.entries(region.settlements), promise).item;
  const starter = pick(random, starters);
  return { type: 'create', name: '', knack: pick(random, Object.keys(almanac.knacks)), home: Number(home), starter };
}

/** A boarded legamon takes the place of the weakest, if it is clearly the stronger. */
export function swapBoarded(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  if (trainer.boarded.length === 0) return null;
  const dice = ({ stats }: Legamon) => stats.hd + stats.stamina + stats.fd;
  const strongest = bestOf(trainer.boarded, dice);
  const weakest = bestOf(trainer.team, (legamon) => -dice(legamon));
  return firstAllowed(playerView, [
    trainer.team.length < open.rulings.teamSize && { type: 'collect', legamon: strongest.item.id },
    trainer.team.length === open.rulings.teamSize &&
      strongest.score > 1 - weakest.score && { type: 'board', legamon: weakest.item.id },
  ]);
}

/** XP is wasted on a legamon at the top level, so the fittest of those still growing leads. */
export function leader({ open, trainer }: PlayerView): (legamon: Legamon) => number {
  const spare = trainer.team.length > 1;
  return (legamon) => mightAlone(open.almanac, legamon) * (spare && legamon.level === MAX_LEVEL ? 0.4 : 1);
}

/** At dusk, when the night's rest will make good the harm, and only for a catch. */
export function blowHorn(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const expedition = trainer.expedition;
  if (expedition?.leg.at !== 'camp' || trainer.team.length >= open.rulings.teamSize) return null;
  const hasBlock = thingsIn(trainer.pack).some((thing) => isItem(thing) && ITEMS[thing].shelf === 'block');
  const safe = healthOf(trainer) > 0.7 && chanceAgainst(trainer, mightAt(levelHere(playerView, expedition))) > 0.8;
  return hasBlock && safe ? firstAllowed(playerView, [{ type: 'blowHorn' }]) : null;
}
