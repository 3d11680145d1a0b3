// Significant characters, whose scenes each trainer meets in order.
import { entryOf } from '../content/almanac.ts';
import { payAuthor } from '../referee/appearances.ts';
import { payXp, XP } from '../rewards.ts';
import type { ExpeditionContext } from './context.ts';
import { meet } from './meeting.ts';
import { anyOf } from './tables.ts';

/** A story once begun is likelier to go on, or few would ever be finished. */
export function drawCharacter({ move, trainer }: ExpeditionContext): string | undefined {
  const { lore, rulings } = move.before;
  const lots = Object.entries(lore.characters).flatMap(([id, { scenes }]) => {
    const meetings = trainer.knows.characters[id]?.meetings ?? 0;
    const weight = meetings > 0 && meetings < scenes.length ? rulings.storyWeight : Math.min(1, scenes.length);
    return Array<string>(weight).fill(id);
  });
  return anyOf(move.unseen, lots);
}

export function meetCharacter(context: ExpeditionContext, id: string): void {
  const { move, trainer } = context;
  const { name, about, look, scenes, author } = entryOf(move.before.lore.characters, id);
  const { meetings = 0, friend = false } = trainer.knows.characters[id] ?? {};
  const scene = scenes[meetings] ?? scenes.at(-1);
  if (!scene) throw new Error(`${name} has no scene`);
  trainer.knows.characters[id] = { name, about, look, meetings: meetings + 1, friend };
  meet(context, 'character', id, scene, look);
  if (author === undefined) return;
  payAuthor(move, author, 'character', name);
  delete entryOf(move.edit('lore', 'characters'), id).author;
}

/** The character that the trainer is with, if any. */
export function companyOf({ trainer, expedition: { leg, hidden } }: ExpeditionContext) {
  const withOne = leg.at === 'meeting' && leg.meeting.kind === 'character';
  return withOne && hidden.scene ? trainer.knows.characters[hidden.scene.id] : undefined;
}

/** The XP is paid once for each character. */
export function befriend(context: ExpeditionContext, helper: string | null): void {
  const { move, seat } = context;
  const character = companyOf(context);
  if (!character || character.friend) return;
  character.friend = true;
  move.tell('all', { type: 'befriended', seat, name: character.name });
  payXp(move, seat, XP.character, 'character', helper);
}
