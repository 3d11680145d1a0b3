// What a battle is worth, in words. The amounts come from the rule that pays them.
import type { Monster, Prize } from '@monster-trainer/engine/trainer';
import { count } from '../../../ui/text.ts';

/** Who would fight for it. A starter shares in a team-mate's win. */
interface Contender {
  team: Monster[];
  active: string | null;
}

export function wordPrize(prize: Prize, { team, active }: Contender, ...others: string[]): string {
  const { ranks, marks, teamMarks, starterMarks } = prize;
  const starters = team.filter(({ base }) => base === null);
  const shared = starters.length > 0 && !starters.some(({ id }) => id === active);
  const gains = [
    ranks > 0 && `+${ranks} Rank`,
    ...others,
    count(marks, 'mark'),
    teamMarks > 0 && `${teamMarks} for each Monster`,
    shared && `${starterMarks} for your starter`,
  ];
  return `Win ${gains.filter(Boolean).join(', ')}`;
}
