// What the whole table is shown, whatever each is looking at: the legendary, trades and title matches.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type Game, legendOf, type Monster } from '@monster-trainer/engine/trainer';
import type { TimeSpan } from '../../../stage/animation.ts';
import type { TrainerDisplay } from './display.ts';
import { wildOnMap } from './residents.ts';

export type NewsEvent = Event & { type: 'legendAppeared' | 'joinedTeam' | 'traded' | 'legBegan' | 'legEnded' };

/** A notice over the stage, with the Monsters that it is about. */
export interface News extends TimeSpan {
  event: NewsEvent;
  monsters: Monster[];
}

/** Something crossing the map from one card to another. With no Monster, it is coins. */
export interface Flight extends TimeSpan {
  why: 'roamed' | 'caught' | 'traded';
  monster: Monster | null;
  from: number;
  to: number;
}

/** A Monster coming to stand on its card. */
export type Arrival = TimeSpan;

const NEWS_MS = 3200;
const FLIGHT_MS = 1400;
const ARRIVAL_MS = 600;
/** Notices wait their turn, but one that would be older than this by then is left to the log. */
const MOST_WAIT_MS = NEWS_MS * 2;

const memberOf = (game: Game, seat: SeatId, id: string | null): Monster[] =>
  game.trainers[seat]?.team.filter((monster) => monster.id === id) ?? [];

function newsOf(event: Event, game: Game): Omit<News, keyof TimeSpan> | null {
  switch (event.type) {
    case 'legendAppeared':
      return { event, monsters: [legendOf(game)?.monster ?? []].flat() };
    case 'joinedTeam':
      return event.legendary ? { event, monsters: memberOf(game, event.seat, event.id) } : null;
    case 'traded':
      return {
        event,
        monsters: [...memberOf(game, event.target, event.giveId), ...memberOf(game, event.seat, event.takeId)],
      };
    case 'legBegan':
      return { event, monsters: [] };
    case 'legEnded':
      // A leg that is won on the way shows on the Rank track, and the next is announced soon enough.
      return event.won && event.leg < event.legs ? null : { event, monsters: [] };
    default:
      return null;
  }
}

function flightsOf(event: Event, game: Game): Omit<Flight, keyof TimeSpan>[] {
  const placeOf = (seat: SeatId) => game.trainers[seat]?.place ?? 0;
  switch (event.type) {
    case 'legendRoamed': {
      const legend = legendOf(game);
      return legend ? [{ why: 'roamed', monster: legend.monster, from: event.from, to: event.to }] : [];
    }
    case 'joinedTeam': {
      const way = { from: event.place, to: placeOf(event.seat) };
      return memberOf(game, event.seat, event.id).map((monster) => ({ why: 'caught', monster, ...way }));
    }
    case 'traded': {
      const there = { why: 'traded', from: placeOf(event.seat), to: placeOf(event.target) } as const;
      const back = { ...there, from: there.to, to: there.from };
      return [
        ...memberOf(game, event.target, event.giveId).map((monster) => ({ ...there, monster })),
        ...memberOf(game, event.seat, event.takeId).map((monster) => ({ ...back, monster })),
        ...(event.coins === 0 ? [] : [{ ...(event.coins > 0 ? there : back), monster: null }]),
      ];
    }
    default:
      return [];
  }
}

const endOf = ({ start, ms }: TimeSpan): number => start + ms;

/** A battle's last beat still covers the map, so what happens there waits for it. */
const nextMoment = ({ beat, battle }: TrainerDisplay, now: number): number =>
  Math.max(now, battle && beat ? endOf(beat) : now);

interface Heard {
  event: Event;
  /** Whether its player's battle is being played out on the stage. */
  isOnStage: boolean;
}

/** `game` is as the event's move leaves it. The legendary's last flight is kept, for its trail. */
export function withNews(display: TrainerDisplay, heard: Heard, game: Game, now: number): TrainerDisplay {
  const { event, isOnStage } = heard;
  const isPlainToSee = isOnStage && (event.type === 'legBegan' || event.type === 'legEnded');
  const [told, flown] = [isPlainToSee ? null : newsOf(event, game), flightsOf(event, game)];
  if (!told && flown.length === 0) return display;
  const moment = nextMoment(display, now);
  const news = display.news.filter((item) => endOf(item) > now);
  const start = Math.max(moment, ...news.map(endOf));
  const stays = (flight: Flight) =>
    !flown.some(({ monster }) => monster && monster.id === flight.monster?.id) &&
    (flight.why === 'roamed' || endOf(flight) > now);
  return {
    ...display,
    news: told && start - moment <= MOST_WAIT_MS ? [...news, { ...told, start, ms: NEWS_MS }] : news,
    flights: [
      ...display.flights.filter(stays),
      ...flown.map((flight) => ({ ...flight, start: moment, ms: FLIGHT_MS })),
    ],
  };
}

/** Sightings are told by no event, so they are found from the difference between two states. */
export function withArrivals(
  display: TrainerDisplay,
  games: [before: Game, after: Game],
  me: SeatId | null,
  now: number,
) {
  const [known = [], present = []] = games.map((game) => wildOnMap(game, me).map(({ monster }) => monster.id));
  const come = present.filter((id) => !known.includes(id));
  if (come.length === 0) return display;
  const start = nextMoment(display, now);
  const arrivals = Object.fromEntries(come.map((id, index) => [id, { start: start + index * 90, ms: ARRIVAL_MS }]));
  return { ...display, arrivals };
}
