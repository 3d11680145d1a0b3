// What going together does to an expedition: how often it ends Stuck and Helpless, and what it pays each trainer.
import type { SeatId } from '@monster-trainer/engine/core';
import { companyIn, type Event } from '@monster-trainer/engine/ichi';
import type { Finding } from '../../core/balance/report.ts';
import { percent, type Rate, rateOf, share, sum, wordRate } from '../../core/sim/statistics.ts';

type Way = 'alone' | 'together';

/** Counted for each trainer, so a party of two makes two trips. */
interface Trips {
  trips: number;
  stuck: number;
  money: number;
  xp: number;
}

export type PartyCounts = Record<Way, Trips>;

const none = (): Trips => ({ trips: 0, stuck: 0, money: 0, xp: 0 });

export class PartyTally {
  readonly counts: PartyCounts = { alone: none(), together: none() };
  readonly #out = new Map<SeatId, Trips>();
  /** The seat that has yet to answer an invitation, or has turned one down and has yet to do something else. */
  #invited: SeatId | null = null;

  /** Both of a new party get a word in before either sets out, in which to say that they are present. */
  #speakers: SeatId[];

  /** `pairs` make their characters first, or one would spend the first month without a friend who is yet to exist. */
  constructor(pairs: SeatId[]) {
    this.#speakers = [...pairs];
  }

  /** Bots take their turns in order, and one that has invited another would otherwise leave without an answer. */
  readonly next = (waiting: SeatId[]): SeatId | undefined => {
    const wanted = this.#speakers.shift() ?? this.#invited;
    return waiting.find((seat) => seat === wanted) ?? waiting[0];
  };

  hear(event: Event): void {
    if (event.type === 'invited') this.#invited = event.to;
    if (event.type === 'partyJoined') this.#speakers = [event.to, event.seat];
    if (event.type === 'monthBegan') this.#invited = null;
    if (!('seat' in event) || event.seat === null) return;
    const company = companyIn(event);
    const seats = company.length > 0 ? company : [event.seat];
    if (event.type === 'setOut') {
      const trips = this.counts[company.length > 1 ? 'together' : 'alone'];
      trips.trips += seats.length;
      for (const seat of seats) this.#out.set(seat, trips);
    }
    const trips = this.#out.get(event.seat);
    if (!trips) return;
    if (event.type === 'money') trips.money += Math.max(0, event.amount);
    if (event.type === 'xp') trips.xp += event.amount * event.names.length;
    if (event.type === 'stuck') trips.stuck++;
    if (event.type === 'stuck') this.#out.delete(event.seat);
    if (event.type === 'returned') for (const seat of seats) this.#out.delete(seat);
  }
}

export function partyFigures(games: PartyCounts[]) {
  function figuresOf(way: Way) {
    const total = (count: keyof Trips) => sum(games.map((game) => game[way][count]));
    const trips = total('trips');
    return { stuck: rateOf(total('stuck'), trips), money: share(total('money'), trips), xp: share(total('xp'), trips) };
  }
  return { alone: figuresOf('alone'), together: figuresOf('together') };
}

/** `won` is the share of campaigns that a pair won against two who went alone. */
export function partyFindings({ alone, together }: ReturnType<typeof partyFigures>, won: Rate): Finding[] {
  return [
    {
      measure: `Campaigns won by one of a pair who set out together, against two who go alone (${won.of} campaigns)`,
      target: '40% to 60%',
      measured: wordRate(won),
      met: won.rate >= 0.4 && won.rate <= 0.6,
    },
    {
      measure: 'Expeditions in those that leave a trainer Stuck and Helpless, together and alone',
      target: 'fewer together',
      measured: `${percent(together.stuck.rate)} and ${percent(alone.stuck.rate)}`,
      met: together.stuck.rate < alone.stuck.rate,
    },
  ];
}

/** It has no target of its own: whether going alone pays enough is told by who wins. */
export function wordPay({ alone, together }: ReturnType<typeof partyFigures>): string {
  const pay = ({ money, xp }: typeof alone) => `${Math.round(money ?? 0)}c and ${(xp ?? 0).toFixed(1)} XP`;
  return `Where a pair plays two who go alone, an expedition pays each trainer ${pay(together)} together, and ${pay(alone)} alone.`;
}
