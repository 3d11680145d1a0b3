// The choices that can be taken back, as the log and the button name them.
import type { Command, Trainer, UNDOABLE } from '@monster-trainer/engine/trainer';
import { capital, count, named } from '../../../ui/text.ts';

const CHOICES: Partial<Record<string, string>> = {
  spendMarks: 'spending marks',
  study: 'studying',
  rename: 'the new name',
  ranch: 'the sale to the ranch',
  move: 'the step',
  walkAway: 'walking away',
  rest: 'the rest',
} satisfies Record<(typeof UNDOABLE)[number], string>;

export const wordChoiceType = (type = ''): string => CHOICES[type] ?? 'the last choice';

export function wordChoice(command: Command, trainer: Trainer | undefined): string {
  if (command.type === 'study') return `studying ${capital(command.skill)}`;
  const monster = command.type === 'spendMarks' && trainer?.team.find(({ id }) => id === command.monster);
  if (!monster) return wordChoiceType(command.type);
  const dice = Object.values(command.dice).reduce((sum, added) => sum + added);
  return `${count(dice, 'die', 'dice')} for ${named(monster.name)}`;
}
