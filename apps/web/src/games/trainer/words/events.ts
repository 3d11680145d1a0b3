// The log: every event as a plain sentence. An action's own events are worded by its descriptor.

import type { Event } from '@monster-trainer/engine/trainer';
import { count, listOf, named } from '../../../ui/text.ts';
import type { LogContext } from './actions/action.ts';
import { rolled } from './actions/dice.ts';
import { type ActionEvent, isActionEvent, wordsOf } from './actions/index.ts';
import { wordDisobedience, wordEnding, wordReveal } from './blows.ts';
import { placeName } from './places.ts';
import { wordChoiceType } from './undo.ts';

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
  tookBack: ({ choice }, who) => `${who} takes back ${wordChoiceType(choice)}.`,
  resigned: (_, who) => `${who} resigns.`,
  battleBegan({ battle: { home, away } }, who, { nameOf }) {
    const wild = away.monster.legendary ? 'the legendary' : 'a wild';
    const owner = away.seat ? `${nameOf(away.seat)}’s` : away.rival ? `${away.rival.name}’s` : wild;
    return `${who} sends ${named(home.monster.name)} against ${owner} ${named(away.monster.name)}.`;
  },
  chose: () => null,
  revealed: (event, _, context) => wordReveal(event, context),
  obedience: (event, _, context) => wordDisobedience(event, context),
  nextRound: () => null,
  battleEnded: wordEnding,
  earnedMarks: ({ name, marks }) => `${named(name)} earns ${count(marks, 'mark')}.`,
  beatRival: ({ rival, coins, place }, who, { map }) =>
    `${who} beats ${rival}, and wins ${coins > 0 ? `${count(coins, 'coin')} and ` : ''}the pennant of ${placeName(map, place)}.`,
  grewFamous: ({ name, fame }) => `Rivals are learning to read ${named(name)}: its Fame is ${fame}.`,
  pennantsCleared: (_, who) => `${who} has won every city’s pennant, and may start round them again.`,
  wonDuel: ({ loser }, who, { nameOf }) => `${who} wins the duel with ${nameOf(loser)}.`,
  rankRose: ({ rank }, who) => `${who} rises to Rank ${rank}!`,
  teamGrew: ({ marks }, who) => `Each of ${who}’s Monsters gains ${count(marks, 'mark')}.`,
  recovered({ spa, healed }, who) {
    if (spa) return `The spa heals ${who}’s team fully.`;
    return `${listOf(healed.map(({ name, health }) => `${named(name)} recovers ${health} Health`))}.`;
  },
  practised: ({ name, marks }) => `${named(name)} practises at the dojo, for ${count(marks, 'mark')}.`,
  legendAppeared: ({ name, place }, _, { map }) =>
    `The legendary ${named(name)} appears in ${placeName(map, place)}! Only one Trainer can catch it.`,
  legendRoamed: ({ name, to }, _, { map }) => `The legendary ${named(name)} roams to ${placeName(map, to)}.`,
  joinedTeam: ({ name, marks, legendary }, who) =>
    `${legendary ? 'The legendary ' : ''}${named(name)} joins ${who}’s team${marks > 0 ? `, with ${count(marks, 'mark')} to spend` : ''}.`,
  lostCatch: ({ name, to }, who, { nameOf }) =>
    `${who} caught ${named(name)} too, but it goes with ${nameOf(to)}. The lower Rank comes first, and then the dice.`,

  // Only old logs and replays hold these.
  leftFind: ({ name, place }, who, { map }) => `${who} leaves ${named(name)} waiting in ${placeName(map, place)}.`,
  soughtDuel: ({ found, roll }, who) =>
    `${who} looks for a duel, with ${found ? count(found, 'player') : 'nobody'} in reach (${rolled(roll)}).`,
  boughtMarks: ({ marks, name }, who) => `${who} buys ${count(marks, 'mark')} for ${named(name)}.`,
  tookStake: ({ coins, loser }, who, { nameOf }) =>
    `${who} wins the duel, and takes ${count(coins, 'coin')} from ${nameOf(loser)}.`,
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
