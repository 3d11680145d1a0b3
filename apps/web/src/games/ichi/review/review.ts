// The review of a campaign. Nobody's chance can be told from what is public, so it follows the race for Rank instead.
import type { SeatId } from '@monster-trainer/engine/core';
import { type IchiPlains, type PublicView, QUALIFYING_RANK } from '@monster-trainer/engine/ichi';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ChartPoint, Review, TurningPoint } from '../../../table/review/review.ts';
import { named } from '../../../ui/text.ts';
import { nameOf } from '../screens/context.ts';
import { wordEvent } from '../words/events.ts';
import { wordMonth } from '../words/terms.ts';

const MOST_LEADS = 3;
const TICK = QUALIFYING_RANK / 4;

const ranksIn = ({ trainers }: PublicView): Record<SeatId, number> =>
  Object.fromEntries(Object.values(trainers).map(({ seat, rank }) => [seat, rank]));

/** The last move of each month is the one that begins the next. */
function monthEnds(frames: ReplayFrame<IchiPlains>[]): ChartPoint[] {
  return frames.flatMap(({ table: { game } }, move) => {
    const before = frames[move - 1]?.table.game;
    if (!game) return [];
    if (!before) return [{ move, chapter: 'Start', when: 'At the start', values: {} }];
    const closed = game.month !== before.month;
    if (!closed && move < frames.length - 1) return [];
    const chapter = wordMonth(before.month);
    return [{ move, chapter, when: closed ? `After ${chapter}` : chapter, values: ranksIn(game) }];
  });
}

/** The times that somebody went ahead alone at a month's end, and for how many months nobody passed them. */
function leadsIn(stops: ChartPoint[]): { seat: SeatId; stop: number; by: number; months: number }[] {
  const leads: ReturnType<typeof leadsIn> = [];
  stops.forEach(({ values }, stop) => {
    const [first, second] = Object.entries(values).sort(([, a], [, b]) => b - a);
    const held = leads.at(-1);
    if (first && second && first[1] > second[1] && first[0] !== held?.seat)
      leads.push({ seat: first[0], stop, by: first[1] - second[1], months: 1 });
    else if (held) held.months++;
  });
  return leads;
}

export function reviewOfCampaign(frames: ReplayFrame<IchiPlains>[]): Review {
  const { game: open, seats = {} } = frames.at(-1)?.table ?? {};
  const stops = monthEnds(frames);
  // Everyone begins at no Rank, though nobody has a trainer yet when the region is dealt.
  if (stops[0]) stops[0].values = Object.fromEntries(Object.keys(stops[1]?.values ?? {}).map((seat) => [seat, 0]));
  const highest = Math.max(QUALIFYING_RANK, ...stops.flatMap(({ values }) => Object.values(values)));
  const step = TICK * Math.ceil(highest / TICK / 5);
  const measure = {
    name: 'Rank',
    note: `At each month’s end. Rank ${QUALIFYING_RANK} qualifies for IPRIC.`,
    ticks: Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step),
    word: String,
  };
  if (!open) return { measure, players: [], stops, turningPoints: [] };

  const telling = { open, players: seats };
  const tellingAt = (move: number) => {
    const { game, seats: players = seats } = frames[move]?.table ?? {};
    return { open: game ?? open, players };
  };
  const leads = leadsIn(stops)
    .sort((a, b) => b.months - a.months)
    .slice(0, MOST_LEADS)
    .map(({ seat, stop, by }): TurningPoint => {
      const { move: end = 0, values = {} } = stops[stop] ?? {};
      const rankAt = (move: number) => frames[move]?.table.game?.trainers[seat]?.rank;
      const move = frames.findLastIndex((_, at) => at <= end && rankAt(at) !== rankAt(at - 1));
      const what = `${named(nameOf(tellingAt(move), seat))} takes the lead.`;
      return { stop, move, seat, what, effect: `Rank ${values[seat]}, ahead by ${by}.`, good: true };
    });
  const honours = frames.flatMap(({ events }, move) =>
    events.flatMap((event): TurningPoint[] => {
      if (event.type !== 'qualified' && event.type !== 'crowned') return [];
      const stop = stops.findIndex((end) => end.move >= move);
      return [{ stop, move, seat: event.seat, what: wordEvent(event, tellingAt(move)) ?? '', effect: '', good: true }];
    }),
  );
  const players = Object.entries(seats).flatMap(([seat, { counter }]) => {
    const won = open.champions.some((champion) => champion.seat === seat);
    return stops.some(({ values }) => seat in values) ? [{ seat, name: nameOf(telling, seat), counter, won }] : [];
  });
  return { measure, players, stops, turningPoints: [...leads, ...honours].sort((a, b) => a.move - b.move) };
}
