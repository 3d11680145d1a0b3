// What has just happened to one player, briefly enough to be read while they choose.
import type { SeatId } from '@monster-trainer/engine/core';
import { companyIn, type Event, type EventOf } from '@monster-trainer/engine/ichi';
import type { RecapLine } from '../../../table/play/Recap.tsx';
import { named } from '../../../ui/text.ts';
import { isLogOnly } from './actions/index.ts';
import { seatsIn } from './chronicle.ts';
import { type LogContext, stopped, told } from './events/voice.ts';
import { wordEvent } from './events.ts';
import { type Dated, withNames } from './names.ts';
import { moveName } from './terms.ts';

/** The move panel or the board shows these, or the next line says as much. */
const UNSAID: Event['type'][] = [
  'met',
  'visited',
  'rivalSpoke',
  'sighted',
  'dayBroke',
  'entered',
  'gymChallenged',
  'landmark',
  'remnant',
  'secret',
  'answer',
  'stanceSettled',
  'planProposed',
  'planSettled',
  'wroteHome',
  'inherited',
  'truthTold',
];

/** Nothing but a command for the seat brings these about. */
const DEEDS: Event['type'][] = [
  'created',
  'minorAction',
  'setOut',
  'gymChallenged',
  'approached',
  'passedBy',
  'turnedBack',
  'camped',
  'dayBroke',
  'descended',
  'bought',
  'levelled',
  'monthEnded',
  'attacked',
  'usedMove',
  'woundUp',
  'breathed',
  'running',
];

/** What a player most needs to know of a move, in which smaller things may follow these. */
const WEIGHTY: Event['type'][] = [
  'battleEnded',
  'gymDecided',
  'planLearned',
  'matchDecided',
  'placed',
  'lifeRisked',
  'money',
  'rank',
  'granted',
  'bought',
  'sold',
  'traded',
  'mislaid',
  'injured',
];

const actorOf = (event: Event): SeatId | null => ('by' in event ? event.by.seat : 'seat' in event ? event.seat : null);

function fightersIn(event: Event): (SeatId | null)[] {
  const struck = event.type === 'attacked' ? event.hit?.on : 'on' in event ? event.on : null;
  return [...('by' in event ? [event.by.seat] : []), ...(struck ? [struck.seat] : [])];
}

const isBlow = (event: Event): event is EventOf<'attacked' | 'usedMove' | 'woundUp' | 'affected'> =>
  event.type === 'attacked' || event.type === 'usedMove' || event.type === 'woundUp' || event.type === 'affected';

/** `battle` is the id of the one that the seat is fighting, in which the foe's misses count too. */
export function concerns(event: Event, seat: SeatId, battle?: string): boolean {
  if (event.type === 'timeUp') return true;
  if (isBlow(event) && event.battle === battle) return true;
  return seatsIn(event).includes(seat) || fightersIn(event).includes(seat);
}

function wordAttack({ by, move, hit, ally }: EventOf<'attacked'>, { open }: LogContext, seat: SeatId): string {
  const whose = by.seat === seat ? 'Your' : ally && by.seat ? `${named(by.name)}’s` : 'Their';
  const attack = `${whose} ${move ? moveName(open.almanac, move) : 'Strike'}`;
  if (!hit) return `${attack} did not land.`;
  const blow = `${named(hit.on.name)} took ${hit.damage}`;
  return hit.on.side === by.side ? `${attack} lost the clash: ${blow}.` : `${attack}: ${blow}.`;
}

/** The plates show stats, dice, statuses and weather, so only hp lost beside a blow is worth a line. */
function wordAffected({ on, change }: EventOf<'affected'>): string | null {
  if (change.is !== 'recoil' && change.is !== 'sting') return null;
  return `${named(on.name)} lost ${-change.amount} hp.`;
}

function wordBriefly(event: Event, context: LogContext, seat: SeatId): string | null {
  if (UNSAID.includes(event.type) || isLogOnly(event)) return null;
  // The grant has a line of its own.
  if ('cause' in event && event.cause === 'referee') return null;
  if (event.type === 'attacked') return wordAttack(event, context, seat);
  if (event.type === 'affected') return wordAffected(event);
  if (event.type === 'granted') return wordEvent({ ...event, reason: '' }, context);
  if (event.type !== 'approached') return wordEvent(event, context);
  return told(stopped(event.label), event.check && (event.check.passed ? 'It worked.' : 'It did not work.'));
}

/** `dated` are the events that concern the seat, with every change of character among them. */
export function recapOf(dated: (Dated & { id: number })[], present: LogContext, seat: SeatId): RecapLine[] {
  const lastMove = present.players[seat]?.lastMove ?? 0;
  const mine = withNames(dated, present).filter(({ event }) => isBlow(event) || concerns(event, seat));
  const lines = mine.flatMap(({ id, move, event, context }): RecapLine[] => {
    const text = wordBriefly(event, context, seat);
    const fresh = move >= lastMove;
    // On a line of its own, since a long reason would hide the sum.
    const reason = event.type === 'granted' && event.reason;
    return [
      ...(reason ? [{ id: `${id} reason`, text: `The referee’s reason: ${stopped(reason)}`, fresh }] : []),
      ...(text ? [{ id, text, fresh, weighty: WEIGHTY.includes(event.type) }] : []),
    ];
  });
  // A seat's `lastMove` is the last that its person played.
  const isOwnDeed = (event: Event) => DEEDS.includes(event.type) && actorOf(event) === seat;
  // In a party, a friend's move does these too.
  const led = mine.some(({ move, event }) => move >= lastMove && (companyIn(event).length > 0 || 'ally' in event));
  if (!led && mine.some(({ move, event }) => move > lastMove && isOwnDeed(event))) {
    lines.push({ id: 'bot', text: 'A bot played for you.', fresh: true, weighty: true });
  }
  return lines.length === 0 && lastMove > 0 ? [{ id: 'older', text: 'Your journal has your story so far.' }] : lines;
}
