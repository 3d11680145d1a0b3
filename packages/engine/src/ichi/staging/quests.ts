// A created quest: its notice on the board, its scenes, and its endings.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Call, Place } from '../campaign.ts';
import type { Effect } from '../content/lore.ts';
import type { Ending, Quest } from '../creations/creation.ts';
import { tagsOf } from '../expedition/blanks.ts';
import type { ExpeditionContext } from '../expedition/context.ts';
import { meet } from '../expedition/meeting.ts';
import { post } from '../month/notice-board.ts';
import type { Move } from '../move.ts';

export type QuestCall = Extract<Call, { kind: 'quest' }>;

export const billOf = ({ title, text, giver, look, picture, single, scene }: Quest) => ({
  title,
  text,
  name: giver,
  look,
  ...(picture && { picture }),
  single,
  tags: tagsOf(scene),
});

/** The dice choose its settlement if nobody has. False if the board is full. */
export function postQuest(move: Move, id: string, chosen?: Place, only: SeatId | null = null): boolean {
  const { calls, creations, month, region, rulings } = move.game;
  const creation = creations[id];
  if (creation?.kind !== 'quest' || Object.keys(calls).length >= rulings.mostCalls) return false;
  const place = chosen ?? Number(rollOn(move.table, Object.keys(region.settlements)));
  const notice = { place, until: month + creation.body.months - 1, answered: [], only };
  post(move, { ...notice, kind: 'quest', scene: id, ...billOf(creation.body), out: [], finished: null });
  return true;
}

/** While one party is out on a quest that only one can finish, nobody else may waste a month on it. */
export function whyNotQuest(call: Call): 'questOver' | 'questTaken' | null {
  if (call.kind !== 'quest' || !call.single) return null;
  if (call.finished) return 'questOver';
  return call.out.length > 0 ? 'questTaken' : null;
}

function questOf({ game }: Move, { scene }: QuestCall): Quest | null {
  const creation = game.creations[scene ?? ''];
  return creation?.kind === 'quest' ? creation.body : null;
}

export function beginQuest(context: ExpeditionContext, id: string, call: QuestCall): void {
  const { move } = context;
  const quest = questOf(move, call);
  if (!quest) throw new Error(`There is no quest ${call.scene}`);
  meet(context, 'plea', id, { picture: quest.picture, ...quest.scene }, quest.look);
}

function questIn({ move, expedition: { goal } }: ExpeditionContext): [id: string, call: QuestCall] | null {
  const call = goal.kind === 'call' ? move.game.calls[goal.call] : undefined;
  return goal.kind === 'call' && call?.kind === 'quest' ? [goal.call, call] : null;
}

/** A party has split on a quest that only one can finish, and the others have finished it. */
export const isBeatenToQuest = (context: ExpeditionContext): boolean =>
  !!questIn(context)?.[1].finished && !context.expedition.hidden.achieved;

function endingAt(context: ExpeditionContext, index: number): Ending | undefined {
  const [, call] = questIn(context) ?? [];
  return call && questOf(context.move, call)?.endings[index];
}

/** An ending brings its own effects, so that they are promised on the button as any others are. */
export const withEndings = (context: ExpeditionContext, effects: Effect[]): Effect[] =>
  effects.flatMap((effect) =>
    effect.is === 'ending' ? [effect, ...(endingAt(context, effect.ending)?.effects ?? [])] : effect,
  );

export function endQuest(context: ExpeditionContext, index: number): void {
  const { move, seat, expedition } = context;
  const [quest, ending] = [questIn(context), endingAt(context, index)];
  if (!quest || !ending) return;
  const [id, call] = quest;
  const { name, text, won } = ending;
  const party = move.company(seat);
  const closes = call.single && won;
  expedition.hidden.achieved = won;
  if (closes) move.set('calls', id, { ...call, finished: { party, ending: name } });
  move.tell(party, { type: 'epilogue', seat, text });
  const hearers = call.only === null ? 'all' : party;
  move.tell(hearers, { type: 'questEnded', seat, party, title: call.title, ending: closes ? name : '', won });
}

/** After every act: whoever has come home, got stuck or left the game is no longer out on a quest. */
export function followQuests(move: Move): void {
  const { calls, trainers } = move.game;
  for (const id in calls) {
    const call = calls[id];
    if (call?.kind !== 'quest') continue;
    const out = Object.values(trainers).flatMap(({ seat, expedition }) =>
      expedition?.goal.kind === 'call' && expedition.goal.call === id ? seat : [],
    );
    if (out.join() !== call.out.join()) move.set('calls', id, { ...call, out });
  }
}
