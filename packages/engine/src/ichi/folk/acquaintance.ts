// Recurring characters, on the trail or in town: their next scene, what they remember, and their friendship.
import type { SeatId } from '../../core/ruleset.ts';
import type { Trainer } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Approach, Character, Effect, Result, Scene } from '../content/lore.ts';
import type { Move } from '../move.ts';
import { payXp, XP } from '../rewards.ts';
import type { Acquaintance, FolkDeed } from './folk.ts';

export const meetingsWith = ({ knows }: Pick<Trainer, 'knows'>, id: string): number =>
  knows.characters[id]?.meetings ?? 0;

/** One who is a friend already passes on a rumour instead, where there would otherwise be nothing to gain. */
const forFriend = (effects: Effect[]): Effect[] =>
  effects.length === 1 && effects[0]?.is === 'friend' ? [{ is: 'rumour' }] : effects;

/** Each of its outcomes first makes a note of itself. */
function memorable(title: string, approach: Approach, friend: boolean): Approach {
  const { label, success, failure } = approach;
  const noted = ({ text, effects }: Result, passed: boolean): Result => ({
    text,
    effects: [
      { is: 'folk', deed: { is: 'remember', title, label, passed }, says: '' },
      ...(friend ? forFriend(effects) : effects),
    ],
  });
  return { ...approach, success: noted(success, true), ...(failure && { failure: noted(failure, false) }) };
}

/** For an outcome that has no memory written for it, as in a player's design. */
const plainRecall = (name: string, { title, passed }: NonNullable<Acquaintance['last']>): string =>
  `${name} has not forgotten “${title}”, and ${passed ? 'knows you at once' : 'is good enough not to say how it went'}.`;

/** Counts a meeting, and returns its scene, which opens with what the character recalls of the last. */
export function beginMeeting(trainer: Trainer, id: string, character: Character): { recall: string; scene: Scene } {
  const { name, about, look, picture, scenes, teaches, memories } = character;
  const { meetings = 0, friend = false, last } = trainer.knows.characters[id] ?? {};
  const scene = scenes[meetings] ?? scenes.at(-1);
  if (!scene) throw new Error(`${name} has no scene`);
  trainer.knows.characters[id] = {
    name,
    about,
    look,
    meetings: meetings + 1,
    friend,
    ...(teaches && { teaches }),
    ...(picture && { picture }),
  };

  const memory = memories?.find(({ of, passed }) => of === last?.label && passed === last.passed);
  const approaches = [...(memory?.opens ? [memory.opens] : []), ...scene.approaches];
  return {
    recall: memory?.says ?? (last ? plainRecall(name, last) : ''),
    scene: { ...scene, approaches: approaches.map((approach) => memorable(scene.title, approach, friend)) },
  };
}

export function remember(move: Move, seat: SeatId, id: string, deed: FolkDeed & { is: 'remember' }): void {
  const { title, label, passed } = deed;
  entryOf(move.trainer(seat).knows.characters, id).last = { month: move.game.month, title, label, passed };
}

/** The XP is paid once for each character. */
export function makeFriend(move: Move, seat: SeatId, character: Acquaintance, helper: string | null): void {
  if (character.friend) return;
  character.friend = true;
  const { name, teaches } = character;
  move.tell('all', { type: 'befriended', seat, name });
  if (teaches) move.tell([seat], { type: 'lessonLearned', seat, name, tag: teaches });
  payXp(move, seat, XP.character, 'character', helper);
}
