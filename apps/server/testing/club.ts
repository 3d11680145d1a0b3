// People with profiles who found clubs and play at their tables, through the routes that the web app uses.
import type { Connection } from '@monster-trainer/client';
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Club, GameRecords, PastGames } from '@monster-trainer/protocol/table';
import { CookieBrowser } from './cookie-browser.ts';
import { playOn, SHORT_GAME } from './site.ts';

export type Seated = Connection<MonsterTrainer>;

/** Needs `keepCookies`. */
export class ClubGoer extends CookieBrowser {
  name = '';

  static async arrive(url: string, name: string): Promise<ClubGoer> {
    const goer = Object.assign(new ClubGoer(url), { name });
    await goer.call('profile', {});
    return goer;
  }

  /** Throws on a refusal. */
  async ask<T>(path: string, body?: object): Promise<T> {
    const { status, body: answer } = await this.call(path, body);
    if (status >= 400) throw new Error(`${path}: ${JSON.stringify(answer)}`);
    return answer as T;
  }

  /** The others join by its link. */
  async found(others: ClubGoer[] = [], name = 'The Paws'): Promise<string> {
    const { id } = await this.ask<{ id: string }>('clubs', { name, me: { name: this.name } });
    const { key } = await this.club(id);
    for (const other of others) await other.ask(`clubs/${id}/join`, { key, me: { name: other.name } });
    return id;
  }

  club = (id: string) => this.ask<Club>(`clubs/${id}`);
  records = (id: string) => this.ask<GameRecords[]>(`clubs/${id}/records`);
  past = (id: string, query = {}) => this.ask<PastGames>(`clubs/${id}/games`, query);
  change = (id: string, change: object) => this.outcome(`clubs/${id}/change`, change);

  async host(club?: string, options: object = SHORT_GAME): Promise<string> {
    return (await this.ask<{ code: string }>('games', { club, options, settings: { botSpeed: 'instant' } })).code;
  }
}

/** Seats them and starts the game, in which each then makes one move. The first is the host. */
export async function begin(code: string, goers: ClubGoer[], bots = 0): Promise<Seated[]> {
  const seats: Seated[] = [];
  for (const goer of goers) {
    const seat = await goer.connect(code);
    await seat.sit(goer.name);
    seats.push(seat);
  }
  for (let bot = 0; bot < bots; bot++) await seats[0]?.send({ type: 'addBot' });
  await seats[0]?.send({ type: 'start' });
  await Promise.all(seats.map((seat) => playOn(seat, 1)));
  return seats;
}

/** Ends a game quickly: all but `winner` resign. Everybody then leaves the table. */
export async function concede(seats: Seated[], winner: Seated | undefined = seats[0]): Promise<void> {
  for (const seat of seats) if (seat !== winner) await seat.send({ type: 'resign' });
  await winner?.until(({ table }) => table.phase === 'over');
  for (const seat of seats) seat.leave();
}

/** A whole game at a new table, which the first of them wins. Returns its code. */
export async function quickGame(club: string | undefined, goers: [ClubGoer, ...ClubGoer[]]): Promise<string> {
  const code = await goers[0].host(club);
  await concede(await begin(code, goers));
  return code;
}
