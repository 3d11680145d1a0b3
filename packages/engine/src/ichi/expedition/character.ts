// Significant characters on the trail, whose scenes each trainer meets in order.
import { entryOf } from '../content/almanac.ts';
import { beginMeeting, makeFriend, meetingsWith } from '../folk/acquaintance.ts';
import { payAuthor } from '../referee/appearances.ts';
import { type ExpeditionContext, everyone } from './context.ts';
import { meet } from './meeting.ts';
import { anyOf } from './tables.ts';

/** A story once begun is likelier to go on, or few would ever be finished. One that is over is not told again. */
export function drawCharacter(context: ExpeditionContext): string | undefined {
  const { move, trainer } = context;
  const party = everyone(context);
  const { lore, rulings, month } = move.before;
  const lots = Object.entries(lore.characters).flatMap(([id, { role, scenes }]) => {
    const meetings = meetingsWith(trainer, id);
    // Time passes between two scenes of a story.
    const tooSoon = trainer.knows.characters[id]?.last?.month === month || id in trainer.folk.visits;
    // A party meets only those whose story stands at the same scene for all of it.
    const inStep = party.every((member) => meetingsWith(member.trainer, id) === meetings);
    if (role === 'townsfolk' || meetings >= scenes.length || tooSoon || !inStep) return [];
    return Array<string>(meetings > 0 ? rulings.storyWeight : 1).fill(id);
  });
  return anyOf(move.unseen, lots);
}

/** One who has been sent by the referee is in no lore. */
export function meetCharacter(
  context: ExpeditionContext,
  id: string,
  character = entryOf(context.move.before.lore.characters, id),
): void {
  const { move, trainer } = context;
  const { name, look, author } = character;
  const { recall, scene } = beginMeeting(trainer, id, character);
  for (const friend of everyone(context).slice(1)) beginMeeting(friend.trainer, id, character);
  meet(
    context,
    'character',
    id,
    { picture: character.picture, ...scene, text: `${recall} ${scene.text}`.trim() },
    look,
  );
  if (author === undefined) return;
  payAuthor(move, author, 'character', name);
  delete entryOf(move.edit('lore', 'characters'), id).author;
}

/** The character that the trainer is with, if any. */
export function companyOf({ trainer, expedition: { leg, hidden } }: ExpeditionContext) {
  const withOne = leg.at === 'meeting' && leg.meeting.kind === 'character';
  return withOne && hidden.scene ? trainer.knows.characters[hidden.scene.id] : undefined;
}

export function befriend(context: ExpeditionContext, helper: string | null): void {
  const character = companyOf(context);
  if (character) makeFriend(context.move, context.seat, character, helper);
}
