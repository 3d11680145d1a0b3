// A paragraph on each trainer's month.
import type { SeatId } from '@monster-trainer/engine/core';
import type { EventOf } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { wordMinorAction } from '../actions/index.ts';
import type { Line } from '../chronicle.ts';
import { STUCK_CAUSES } from '../events/expedition.ts';
import { type LogContext, told, who, whoever } from '../events/voice.ts';
import { placeName, roundName, speciesName, withArticle } from '../terms.ts';
import { storyDeed } from './story.ts';

/** An expedition is one deed, told by how it ended. Where a later event tells it better, this says nothing. */
function wordExpedition({ kind, towards }: EventOf<'setOut'>, end: EventOf<'returned'> | undefined): string | null {
  const goal = named(towards);
  const tellings: Record<typeof kind, [away: string, failed: string, achieved: string | null]> = {
    travel: [`set out for ${goal}`, `started for ${goal} but had to turn back`, `made the journey to ${goal}`],
    ruin: [`went down into ${goal}`, `explored the upper reaches of ${goal}`, null],
    track: ['went out tracking', 'followed a set of tracks until they went cold', 'tracked down a wild legamon'],
    rescue: ['rode out to a beacon', 'searched in vain for a stranded trainer', null],
    call: ['answered a call for help', 'answered a call for help that proved too much', null],
  };
  return tellings[kind][end ? (end.achieved ? 2 : 1) : 0];
}

function duelOf({ home, away, result }: EventOf<'battleEnded'>, seat: SeatId, t: LogContext): string {
  const side = home.seat === seat ? 'home' : 'away';
  const other = whoever(t, side === 'home' ? away : home);
  if (!result.winner) return `battled ${other} to a standstill`;
  return result.winner === side ? `won a battle with ${other}` : `lost a battle to ${other}`;
}

/** What a line says of this trainer, without their name. `later` are the lines that follow it. */
function deedOf({ event, context: t }: Line, later: Line[], seat: SeatId): string | null {
  switch (event.type) {
    case 'created':
      return `took up training in ${placeName(t.open, event.home)} with ${withArticle(speciesName(t.open.almanac, event.starter))}`;
    case 'setOut': {
      const end = later.map((line) => line.event).find(({ type }) => type === 'returned' || type === 'stuck');
      return event.seat === seat ? wordExpedition(event, end?.type === 'returned' ? end : undefined) : null;
    }
    case 'charted':
      return `put ${event.name} on the map`;
    case 'delved':
      return `${event.secret ? 'brought a secret up from' : 'reached'} the bottom of ${named(event.name)}`;
    case 'befriended':
      return `made a friend of ${named(event.name)}`;
    case 'stuck':
      return `ended up stranded ${STUCK_CAUSES[event.cause]}`;
    case 'beaconSent':
      return `sent up a beacon near ${placeName(t.open, event.place)}`;
    case 'answeredBeacon':
      if (event.seat !== seat) return `was brought home by ${who(t, event.seat)}`;
      return `rescued ${event.whom ? who(t, event.whom) : event.name}`;
    case 'rangerSought':
      return event.ranger ? `was found by ${event.ranger}` : 'waited for a ranger who never came';
    case 'lost':
      return 'has not been seen since';
    case 'reunited':
      return `was reunited with ${named(event.name)}`;
    case 'gymDecided':
      return event.won
        ? `won the ${placeName(t.open, event.place)} badge from ${event.leader}`
        : `came off second best against ${event.leader} at the ${placeName(t.open, event.place)} gym`;
    case 'rank':
      if (event.cause === 'threat') return 'settled a wild threat';
      return event.cause === 'homesteader' ? 'did a homesteader a good turn' : null;
    case 'minorAction':
      return wordMinorAction(event);
    case 'evolving':
      return event.into && `saw ${named(event.name)} evolve into ${speciesName(t.open.almanac, event.into)}`;
    case 'joinedTeam':
      return `added ${named(event.name)} to the team`;
    case 'lifeRisked':
      return { lived: null, died: `buried ${named(event.name)}`, retired: `retired ${named(event.name)}` }[event.fate];
    case 'battleEnded':
      return event.kind === 'duel' ? duelOf(event, seat, t) : null;
    case 'traded':
      return `did business with ${who(t, event.seat === seat ? event.to : event.seat)}`;
    case 'qualified':
      return 'qualified for IPRIC';
    case 'matchDecided':
      return event.winner.seat === seat
        ? `beat ${whoever(t, event.loser)} in the ${roundName(event.left)}`
        : `went out to ${whoever(t, event.winner)} in the ${roundName(event.left)}`;
    case 'crowned':
      return 'was crowned champion';
    case 'stayedPut':
      return 'kept close to the stove';
    case 'resigned':
      return 'left the plains for good';
    default:
      return null;
  }
}

const DEEDS_A_SENTENCE = 3;
const SEQUELS = ['We hear that % also', 'Our correspondent adds that %', 'On top of that, %'];

/** `lines` are the month's public ones about this seat. Blank if there is nothing to report. */
export function reportOn(seat: SeatId, lines: Line[]): string {
  const sentences: { name: string; deeds: string[] }[] = [];
  for (const [index, line] of lines.entries()) {
    const deed = deedOf(line, lines.slice(index + 1), seat) ?? storyDeed(line, seat);
    if (!deed || sentences.some(({ deeds }) => deeds.includes(deed))) continue;
    const name = who(line.context, seat);
    const last = sentences.at(-1);
    if (last?.name === name && last.deeds.length < DEEDS_A_SENTENCE) last.deeds.push(deed);
    else sentences.push({ name, deeds: [deed] });
  }
  const ranks = lines.flatMap(({ event }) => (event.type === 'rank' ? [event] : []));
  const gained = ranks.reduce((sum, { amount }) => sum + amount, 0);
  return told(
    ...sentences.map(({ name, deeds }, index) => {
      const sequel =
        name === sentences[index - 1]?.name && SEQUELS[(index + (lines[0]?.chapter ?? 0)) % SEQUELS.length];
      return `${sequel ? sequel.split('%').join(name) : name} ${listOf(deeds)}.`;
    }),
    gained !== 0 && `Rank ${ranks.at(-1)?.rank}, ${gained > 0 ? 'up' : 'down'} ${Math.abs(gained)} on the month.`,
  );
}
