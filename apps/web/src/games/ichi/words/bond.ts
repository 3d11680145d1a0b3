// The perks of Bond and of friendship, in words.
import {
  evolutionRisks,
  FRIEND_BONUS,
  GRIT_BONUS,
  type Legamon,
  type Perk,
  SURE_BONUS,
  stagesBetween,
  type Tag,
} from '@monster-trainer/engine/ichi';
import { listOf, percent } from '../../../ui/text.ts';
import { TAG_NAMES } from './terms.ts';

export const PERKS: Record<Perk, { name: string; does: string }> = {
  grit: { name: 'Grit', does: `+${GRIT_BONUS} damage while it has half its hp or less.` },
  sure: { name: 'Sure Help', does: `A further +${SURE_BONUS} to any check that it helps with.` },
  holdOn: { name: 'Hold On', does: 'Once a battle, a blow that would make it faint leaves it 1 hp.' },
  shrug: { name: 'Shrug Off', does: 'It shakes off Burn, Sleep and Drain as the round ends, with no roll.' },
};

/** "Bond 4 becomes 5, which brings Sure Help". */
export function wordBondRise(bond: number): string {
  const [stage] = stagesBetween(bond, bond + 1);
  return `Bond ${bond} becomes ${bond + 1}${stage ? `, which brings ${PERKS[stage.perk].name}` : ''}`;
}

/** What evolving with the next level would cost. */
export function wordEvolutionCost(legamon: Legamon, badges: number): string {
  const { least, most, perks } = evolutionRisks(legamon, badges);
  if (least === legamon.bond + 1) return 'Your badges keep its Bond whole';
  const left = `If it evolves, Bond ${legamon.bond + 1} becomes ${least === most ? least : `${least} to ${most}`}`;
  const lost = perks
    .toReversed()
    .map(({ perk, chance }) => `${PERKS[perk].name} (${chance < 1 ? percent(chance) : 'for sure'})`);
  return lost.length > 0 ? `${left}, and it loses ${listOf(lost)}` : `${left}, and no perk is lost`;
}

export const wordFriendship = (teaches?: Tag | null): string =>
  teaches ? `a friend: +${FRIEND_BONUS} ${TAG_NAMES[teaches]} for good` : 'a friend';
