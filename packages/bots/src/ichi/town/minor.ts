// The month's minor action.
import {
  type Command,
  entryOf,
  leadOf,
  MAX_LEVEL,
  manualMove,
  nextStage,
  type PlayerView,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';

/** Too little to provision an expedition. */
export const POOR = 400;
/** A d6 under this Bond is an even chance to evolve. */
const BOND_WANTED = 4;
/** From this level, a perk of Bond is worth more than training's XP. */
const SLOW_TO_TRAIN = 4;
const GOSSIP_EVERY = 7;

export function bestMinor(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const { team, pack, money } = trainer;
  const growing = team.filter(({ level }) => level < MAX_LEVEL);
  const shy = growing.find(
    ({ species, bond }) => entryOf(open.almanac.species, species).evolvesTo && bond < BOND_WANTED,
  );
  const veteran = team.find(({ level, bond }) => level >= SLOW_TO_TRAIN && nextStage(bond)?.bond === bond + 1);
  const lessons = thingsIn(pack)
    .filter(manualMove)
    .flatMap((manual) => team.map(({ id }): Command => ({ type: 'study', manual, legamon: id })));
  return firstAllowed(playerView, [
    money < POOR && { type: 'job' },
    ...lessons,
    open.month % GOSSIP_EVERY === 0 && { type: 'gossip' },
    shy && shy === growing[0] && { type: 'qualityTime', legamon: shy.id },
    veteran && { type: 'qualityTime', legamon: veteran.id },
    { type: 'train', legamon: (growing[0] ?? leadOf(team)).id },
    { type: 'job' },
  ]);
}
