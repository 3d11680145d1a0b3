// What a battle is worth, in words. The amounts come from the rule that pays them.
import type { Prize } from '@monster-trainer/engine/trainer';
import { count } from '../../../ui/text.ts';

export function wordPrize({ ranks, marks, teamMarks }: Prize, ...others: string[]): string {
  const gains = [
    ranks > 0 && `+${ranks} Rank`,
    ...others,
    `${count(marks, 'mark')}${teamMarks > 0 ? ` and ${teamMarks} for each Monster` : ''}`,
  ];
  return `Win ${gains.filter(Boolean).join(', ')}`;
}
