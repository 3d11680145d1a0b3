// A Trainer and starter that have not been sent yet.
import { fitsIn, knownParts, objection, tidy } from '@monster-trainer/engine/core';
import { type Build, type Choice, TEXT_LIMITS } from '@monster-trainer/engine/trainer';
import { isShapedLike } from '../../../../ui/shape.ts';

function clipped(text: string, max: number): string {
  const kept = Array.from(new Intl.Segmenter().segment(tidy(text)), ({ segment }) => segment).slice(0, max);
  // A character can be a pile of combining marks, too long in itself.
  while (!fitsIn(kept.join(''), max)) kept.pop();
  return kept.join('');
}

const clippedLore = <Lore extends Record<string, string>>(lore: Lore, long: keyof Lore): Lore =>
  Object.fromEntries(
    Object.entries(lore).map(([key, text]) => [
      key,
      clipped(text, key === long ? TEXT_LIMITS.description : TEXT_LIMITS.descriptor),
    ]),
  ) as Lore;

/** Its dice are always legally assigned, and blanks are filled in for it, so only text that runs over needs mending. */
export const completed = (design: Build): Build => ({
  ...design,
  ...(design.parts && { parts: knownParts(design.parts) }),
  name: clipped(design.name, TEXT_LIMITS.name),
  trainerLore: clippedLore(design.trainerLore, 'about'),
  monsterLore: clippedLore(design.monsterLore, 'description'),
});

/** Whether something read from storage is a design that could answer the choice. */
export const isDesign = (choice: Choice<Build>, stored: unknown): boolean =>
  isShapedLike(choice.command, stored) && !objection(choice, completed(stored as Build));
