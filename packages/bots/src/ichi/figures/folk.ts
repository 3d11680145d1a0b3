// The figures of the people in a trainer's life: how often they are met, what is seen twice, and the rival's record.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type EventOf, MONTHS_A_YEAR, seasonNumber } from '@monster-trainer/engine/ichi';
import type { Finding } from '../../core/balance/report.ts';
import { percent, share, sum } from '../../core/sim/statistics.ts';

/** For how long no meeting, and no scene of quality time, should come again. */
const FRESH_YEARS = { meeting: 3, pastime: 2 };
/** The share of their matches that trainers should win. */
const CLOSE = { least: 0.4, most: 0.6 };

const noCounts = () => ({
  /** A seat's seasons in which it ended a month, and those of them in which it met a character other than the rival. */
  seasons: 0,
  seasonsMet: 0,
  meetings: 0,
  meetingsAgain: 0,
  pastimes: 0,
  pastimesAgain: 0,
  trainers: 0,
  friends: 0,
  /** Against the rival, in town and at IPRIC. `close`: the winner had lost at least half their team. */
  matches: 0,
  won: 0,
  firstMatches: 0,
  firstWon: 0,
  close: 0,
});

export type FolkCounts = ReturnType<typeof noCounts>;

/** Counts one campaign, from the events that it tells. */
export class FolkTally {
  private readonly counts = noCounts();
  private readonly played = new Set<string>();
  private readonly met = new Set<string>();
  /** The titles that each seat's present trainer has seen. */
  private readonly seen = new Map<SeatId, Set<string>>();
  /** Of the battle that each seat last began: the size of each team, and how many of it have fainted. */
  private readonly battles = new Map<SeatId, { id: string; left: Record<'home' | 'away', [number, number]> }>();
  private month = 1;

  hear(event: Event): void {
    const { counts } = this;
    if (event.type === 'monthBegan') this.month = event.month;
    if (event.type === 'monthEnded') this.played.add(this.seasonOf(event.seat));
    if (event.type === 'created') this.seen.set(event.seat, new Set());
    if (event.type === 'created') counts.trainers++;
    if (event.type === 'befriended') counts.friends++;
    if (event.type === 'met' && event.kind === 'character') this.meet(event.seat, 'character', event.title);
    if (event.type === 'visited') this.meet(event.seat, event.company, event.title);
    if (event.type === 'battleBegan') this.begin(event);
    if (event.type === 'fainted') this.faint(event);
    if (event.type === 'rivalFought') this.score(event);
  }

  result(): FolkCounts {
    const seasonsMet = [...this.played].filter((season) => this.met.has(season)).length;
    return { ...this.counts, seasons: this.played.size, seasonsMet };
  }

  private seasonOf(seat: SeatId): string {
    return `${seat} ${seasonNumber(this.month)}`;
  }

  private meet(seat: SeatId, company: EventOf<'visited'>['company'], title: string): void {
    if (company === 'character') this.met.add(this.seasonOf(seat));
    const kind = company === 'legamon' ? 'pastime' : 'meeting';
    if (this.month > FRESH_YEARS[kind] * MONTHS_A_YEAR) return;
    const seen = this.seen.get(seat);
    this.counts[`${kind}s`]++;
    this.counts[`${kind}sAgain`] += Number(seen?.has(`${company} ${title}`) === true);
    seen?.add(`${company} ${title}`);
  }

  private begin({ opening: { id, home, away } }: EventOf<'battleBegan'>): void {
    if (home.seat === null) return;
    this.battles.set(home.seat, { id, left: { home: [home.team.length, 0], away: [away.team.length, 0] } });
  }

  private faint({ battle, on }: EventOf<'fainted'>): void {
    for (const { id, left } of this.battles.values()) if (id === battle) left[on.side][1]++;
  }

  private score({ seat, parting, won, lost }: EventOf<'rivalFought'>): void {
    const { counts } = this;
    const win = Number(parting === 'won');
    const [size, fainted] = this.battles.get(seat)?.left[win ? 'home' : 'away'] ?? [1, 0];
    counts.matches++;
    counts.won += win;
    counts.close += Number(2 * fainted >= size);
    if (won + lost > 1) return;
    counts.firstMatches++;
    counts.firstWon += win;
  }
}

export function folkFigures(games: FolkCounts[]): FolkCounts {
  const total = noCounts();
  for (const key of Object.keys(total) as (keyof FolkCounts)[]) total[key] = sum(games.map((game) => game[key]));
  return total;
}

export function folkFindings(folk: FolkCounts): Finding[] {
  const of = (part: number, whole: number) => percent(share(part, whole));
  const winning = share(folk.won, folk.matches);
  return [
    {
      measure: 'Seasons that a trainer played in which they met a recurring character, not counting their rival',
      target: 'all',
      measured: `${folk.seasonsMet} of ${folk.seasons}. A trainer makes ${share(folk.friends, folk.trainers).toFixed(1)} friends`,
      met: folk.seasonsMet === folk.seasons,
    },
    {
      measure: `Meetings with a character or the rival that a trainer had a second time in ${FRESH_YEARS.meeting} years`,
      target: 'none',
      measured: `${folk.meetingsAgain} of ${folk.meetings}`,
      met: folk.meetingsAgain === 0,
    },
    {
      measure: `Scenes of quality time that a trainer had a second time in ${FRESH_YEARS.pastime} years`,
      target: 'none',
      measured: `${folk.pastimesAgain} of ${folk.pastimes}`,
      met: folk.pastimesAgain === 0,
    },
    {
      measure: 'Matches that trainers win against their rivals',
      target: `${100 * CLOSE.least}% to ${100 * CLOSE.most}%`,
      measured: `${percent(winning)} of ${folk.matches}, and ${of(folk.firstWon, folk.firstMatches)} of first matches. In ${of(folk.close, folk.matches)} the winner had lost half their team or more`,
      met: winning >= CLOSE.least && winning <= CLOSE.most,
    },
  ];
}
