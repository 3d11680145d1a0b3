// A whole turn in a sentence or two, and what it did to a player's chance.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, BattleResult, Event } from '@monster-trainer/engine/trainer';
import { count, named, percent } from '../../../ui/text.ts';
import { type LogContext, REVIEW_KINDS } from './actions/action.ts';
import { isActionEvent, wordsOf } from './actions/index.ts';
import { wordEvent } from './events.ts';
import { placeName } from './places.ts';

function wordFoe({ kind, away, place }: Battle, context: LogContext): string {
  const { seat, rival, monster } = away;
  const [foe, where] = [named(monster.name), placeName(context.map, place)];
  if (seat) return `${context.nameOf(seat)}’s ${foe} in a duel in ${where}`;
  if (!rival) return `${monster.legendary ? 'the legendary' : 'a wild'} ${foe} in ${where}`;
  return kind === 'title'
    ? `${rival.name}’s ${foe} in the title match`
    : `${rival.name}, a Rank\u00a0${rival.rank} rival, in ${where}`;
}

/** By how the battle ended, and for which side. */
const VERBS = {
  fainted: { home: 'loses to', away: 'beats' },
  outscored: { home: 'loses to', away: 'beats' },
  escaped: { home: 'flees from', away: 'drives off' },
};

function wordFight(battle: Battle, result: BattleResult | undefined, context: LogContext): string {
  const who = context.nameOf(battle.seat);
  const [own, against] = [named(battle.home.monster.name), wordFoe(battle, context)];
  if (!result) return `${who}’s ${own} battles ${against}.`;
  if (!('side' in result))
    return result.how === 'caught' ? `${who} catches ${against}.` : `${who}’s ${own} cannot finish off ${against}.`;
  return `${who}’s ${own} ${VERBS[result.how][result.side]} ${against}.`;
}

/** The one event that tells a turn with no battle. Most are the log's sentence without its dice. */
function wordMainEvent(events: Event[], context: LogContext): string | null {
  const called = events.find(({ type }) => type === 'lastRoundCalled');
  if (called) return wordEvent(called, context);
  const own = events.filter(isActionEvent);
  const [main] = REVIEW_KINDS.flatMap((kind) => own.filter((event) => wordsOf(event).review?.kind === kind));
  if (!main) return null;
  const who = context.nameOf(main.seat);
  const { log, review } = wordsOf(main);
  const line = review?.line?.(who) ?? log(main, who, context);
  return line && 'roll' in main ? line.replace(/ \([^()]*\)\.$/, '.') : line;
}

export function wordTurn(events: Event[], context: LogContext): string {
  const first = <Type extends Event['type']>(type: Type) =>
    events.find((event): event is Event & { type: Type } => event.type === type);
  const [began, joined, ended] = [first('battleBegan'), first('lateJoined'), first('gameEnded')];
  const sentences = [
    joined && `${context.nameOf(joined.seat)} joins the game.`,
    began ? wordFight(began.battle, first('battleEnded')?.result, context) : wordMainEvent(events, context),
    ...[first('titleForfeited'), began && first('traded'), first('rankRose'), first('resigned')].map(
      (event) => event && wordEvent(event, context),
    ),
    ended && `That ends the game. ${wordEvent(ended, context)}`,
  ];
  return sentences.filter(Boolean).join(' ') || 'The turn passes.';
}

/** What else the last move of a round settled, which may be why it moved the chance of an `affected` bystander. */
export function wordAftermath(events: Event[], affected: SeatId | null, context: LogContext): string[] {
  return events.flatMap((event) => {
    if (event.type === 'legendAppeared') return `The legendary ${named(event.name)} appears.`;
    if (event.type !== 'joinedTeam' || event.seat !== affected) return [];
    return `${named(event.name)} joins ${context.nameOf(event.seat)}’s team.`;
  });
}

export const wordSwing = (name: string, by: number, to: number): string =>
  `${name}’s chance ${by > 0 ? 'rises' : 'falls'} by ${count(Math.round(Math.abs(by) * 100), 'point')}, to ${percent(to)}.`;
