// Looking after a team between battles. Each command uses something up or makes a strict gain, so the list runs out.

import {
  type Command,
  entryOf,
  HEALING,
  ITEMS,
  isAble,
  isItem,
  type Legamon,
  maxHp,
  memberOf,
  type PlayerView,
  type Stat,
  type TeamCommand,
  xpToLevel,
} from '@monster-trainer/engine/ichi';
import { openCommands } from '../allowed.ts';
import { mightAlone } from './chance.ts';
import { leadFactor, preparing, scoutingOf } from './prepare.ts';

/** Three dice make a whole attack, and a fourth of stamina is speed. Past that, hp does the most. */
function statFor({ stats }: Legamon): Stat {
  if (stats.stamina < 3) return 'stamina';
  if (stats.fd < 3) return 'fd';
  return stats.stamina < 4 && stats.hd > 4 ? 'stamina' : 'hd';
}

/** In town, the clinic heals for nothing. */
function itemWorth(
  { open, trainer }: PlayerView,
  { item }: TeamCommand & { type: 'useItem' },
  legamon: Legamon,
): number {
  if (item === 'friendshipBracelet') return trainer.team.some(({ bracelet }) => bracelet) ? 0 : 1 + legamon.bond / 100;
  if (item === 'hardCandy') {
    const evolves = entryOf(open.almanac.species, legamon.species).evolvesTo !== null;
    return evolves && legamon.bond < 6 && legamon.xp >= xpToLevel(legamon.level) ? 9 : 0;
  }
  if (!trainer.expedition || !isItem(item)) return 0;
  const dice = HEALING[item];
  if (!dice) return isAble(legamon) ? 4 : 0;
  const worn = trainer.team.every((each) => each.hp <= maxHp(each) / 2);
  return worn && !legamon.struggling && maxHp(legamon) - legamon.hp >= 3.5 * dice ? 4 + legamon.level / 100 : 0;
}

/** How well a legamon would lead. */
type Merit = (legamon: Legamon) => number;

/** How urgent a command is, or 0 if it is no use. */
function worthOf(playerView: PlayerView, command: Command, merit: Merit): number {
  const { almanac } = playerView.open;
  const { team } = playerView.trainer;
  switch (command.type) {
    case 'levelUp':
      return command.evolve ? 8 : 7;
    case 'useItem':
      return itemWorth(playerView, command, memberOf(team, command.legamon));
    case 'hold': {
      const { species, held, level } = memberOf(team, command.legamon);
      const [type] = entryOf(almanac.species, species).types;
      const suits = command.item && ITEMS[command.item].boosts === type;
      return suits && !(held && ITEMS[held].boosts === type) ? 3 + level / 100 : 0;
    }
    case 'lead': {
      const scouting = scoutingOf(playerView);
      const fitness = (legamon: Legamon) =>
        merit(legamon) * leadFactor(playerView, legamon, scouting) * (legamon.struggling ? 0.05 : 1);
      const [lead] = team;
      const own = fitness(memberOf(team, command.legamon));
      return lead && own > 1.2 * fitness(lead) ? own / (own + 100) : 0;
    }
    default:
      return 0;
  }
}

/** The next useful free team command, or null. */
export function tendTeam(
  playerView: PlayerView,
  merit: Merit = (legamon) => mightAlone(playerView.open.almanac, legamon),
): Command | null {
  let best: Command | null = null;
  let most = 0;
  for (const command of openCommands(playerView, 'levelUp', 'useItem', 'hold', 'lead')) {
    const worth = worthOf(playerView, command, merit);
    if (worth > most) [best, most] = [command, worth];
  }
  if (!best) return preparing(playerView);
  return best.type === 'levelUp' ? { ...best, stat: statFor(memberOf(playerView.trainer.team, best.legamon)) } : best;
}
