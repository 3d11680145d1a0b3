// The log: every event as a plain sentence. An action's own events are worded by its descriptor.
import type { Event } from '@monster-trainer/engine/trainer';
import { count, listOf, named } from '../../../ui/text.ts';
import type { LogContext } from './actions/action.ts';
import { score } from './actions/dice.ts';
import { type ActionEvent, isActionEvent, wordsOf } from './actions/index.ts';
import { placeName } from './places.ts';

/** Null for an event that needs no line. `who` is the name of the event's player, if it has one. */
type Sentence<E = Event> = (event: E, who: string, context: LogContext) => string | null;

// An event that neither a descriptor nor this table words fails the type check here.
const SENTENCES: { [Type in Exclude<Event['type'], ActionEvent['type']>]: Sentence<Event & { type: Type }> } = {
  dealt: () => 'The cards are dealt.',
  roundBegan: ({ round, last }) => `Round ${round}${last ? ', the last' : ''}`,
  lastRoundCalled: ({ round }) => `The host calls it: round ${round} will be the last, and the highest Rank wins.`,
  gameEnded: ({ winners }, _, { nameOf }) => `${wordWinners(winners.map(nameOf))}!`,
  turnBegan: () => null,
  lateJoined: () => null,
  resigned: (_, who) => `${who} resigns.`,
  battleBegan({ battle: { home, away, first } }, who, { nameOf }) {
    const owner = away.seat ? `${nameOf(away.seat)}’s` : away.rival ? `${away.rival.name}’s` : 'a wild';
    const [own, foe] = [named(home.monster.name), named(away.monster.name)];
    return `${who} sends ${own} against ${owner} ${foe}. ${first === 'home' ? own : foe} acts first.`;
  },
  obedience: ({ obeyed, name, contest }) =>
    obeyed ? null : `${named(name)} will not obey (Wildness wins ${score(contest)}).`,
  battleEnded(event, who) {
    const { result } = event;
    if ('side' in result) return `${named(event[result.side])} ${result.how === 'fainted' ? 'faints' : 'is gone'}.`;
    return result.how === 'caught' ? `${who} catches ${named(event.away)}!` : 'The battle ends undecided.';
  },
  earnedMarks: ({ name, marks }) => `${named(name)} earns ${count(marks, 'mark')}.`,
  beatRival: ({ rival, coins, place }, who, { map }) =>
    `${who} beats ${rival}, and wins ${count(coins, 'coin')} and the pennant of ${placeName(map, place)}.`,
  pennantsCleared: (_, who) => `${who} has won every city’s pennant, and may start round them again.`,
  wonDuel: ({ coins, loser }, who, { nameOf }) =>
    `${who} wins the duel, and takes ${count(coins, 'coin')} from ${nameOf(loser)}.`,
  rankRose: ({ rank }, who) => `${who} rises to Rank ${rank}!`,
};

export function wordEvent(event: Event, context: LogContext): string | null {
  const who = 'seat' in event ? context.nameOf(event.seat) : '';
  if (isActionEvent(event)) return wordsOf(event).log(event, who, context);
  // The compiler cannot follow that the sentence looked up by an event's type takes that event.
  return (SENTENCES[event.type as keyof typeof SENTENCES] as Sentence)(event, who, context);
}

export function wordWinners(names: string[]): string {
  if (names.length === 0) return 'The game ends with no Champion';
  return `${listOf(names)} ${names.length === 1 ? 'is Champion' : 'are Champions'}`;
}
