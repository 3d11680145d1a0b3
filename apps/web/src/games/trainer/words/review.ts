// A whole turn in a sentence or two, and what it did to a player's chance.
import type { Battle, BattleResult, Event } from '@monster-trainer/engine/trainer';
import { placeName } from '../../../art/card/places.ts';
import { type Cast, wordEvent } from './events.ts';
import { count, named, percent } from './terms.ts';

function wordFight({ seat, home, away, place }: Battle, result: BattleResult | undefined, cast: Cast): string {
  const who = cast.nameOf(seat);
  const [own, foe] = [home, away].map(({ monster }) => named(monster.name));
  const rival = away.rival ? `${away.rival.name}, a Rank\u00a0${away.rival.rank} rival,` : `a wild ${foe}`;
  const against = `${away.seat ? `${cast.nameOf(away.seat)}’s ${foe} in a duel` : rival} in ${placeName(cast.map, place)}`;
  if (!result) return `${who}’s ${own} battles ${against}.`;
  if (!('side' in result))
    return result.how === 'caught' ? `${who} catches ${against}.` : `${who}’s ${own} cannot finish off ${against}.`;
  const verbs = { fainted: { home: 'loses to', away: 'beats' }, escaped: { home: 'flees from', away: 'drives off' } };
  return `${who}’s ${own} ${verbs[result.how][result.side]} ${against}.`;
}

/** What a turn with no battle is told by, the most telling first. */
const TELLING: Event['type'][] = [
  'lastRoundCalled',
  'built',
  'studied',
  'duelLapsed',
  'walkedAway',
  'trained',
  'sought',
  'hunted',
  'soughtDuel',
  'restedInCity',
  'camped',
  'moved',
  'madeMoney',
  'spentMarks',
  'ranched',
];

/** The log's sentence, without its dice. */
function wordDeed(event: Event, cast: Cast): string | null {
  if (event.type === 'walkedAway') return `${cast.nameOf(event.seat)} finds nothing worth a battle, and walks away.`;
  const line = wordEvent(event, cast);
  return line && 'roll' in event ? line.replace(/ \([^()]*\)\.$/, '.') : line;
}

export function wordTurn(events: Event[], cast: Cast): string {
  const first = <Type extends Event['type']>(type: Type) =>
    events.find((event): event is Event & { type: Type } => event.type === type);
  const [began, joined, ended] = [first('battleBegan'), first('lateJoined'), first('gameEnded')];
  const deed = TELLING.map(first).find(Boolean);
  const sentences = [
    joined && `${cast.nameOf(joined.seat)} joins the game.`,
    began ? wordFight(began.battle, first('battleEnded')?.result, cast) : deed && wordDeed(deed, cast),
    ...[first('rankRose'), first('resigned')].map((event) => event && wordEvent(event, cast)),
    ended && `That ends the game. ${wordEvent(ended, cast)}`,
  ];
  return sentences.filter(Boolean).join(' ') || 'The turn passes.';
}

export const wordSwing = (name: string, by: number, to: number): string =>
  `${name}’s chance ${by > 0 ? 'rises' : 'falls'} by ${count(Math.round(Math.abs(by) * 100), 'point')}, to ${percent(to)}.`;
