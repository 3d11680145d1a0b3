// Who a request comes from at one table: the person of its token, or else of its browser's profile.
import type { Person } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import type { Rooms } from '../rooms/rooms.ts';
import { personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { gameOf } from '../store/saves.ts';
import type { Listed } from '../store/store.ts';
import { summaryOf } from '../table/summary.ts';
import { secretsIn } from './cookie.ts';
import { ownPerson, type PlaceAt, Places } from './places.ts';
import { Profiles, type Session } from './profiles.ts';

export interface Caller {
  person: Person;
  /** These are a browser's, and absent for a token. */
  device?: string;
  profile?: string;
  place?: PlaceAt;
}

/** A summary from before rematches were chained has no series. */
export const seriesOf = ({ series, code }: Listed): string => series ?? code;

export class Callers {
  readonly profiles: Profiles;
  readonly places: Places;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {
    this.profiles = new Profiles(services.store.db);
    this.places = new Places(services.store.db);
  }

  sessionOf(request: Request): Promise<Session | null> {
    return this.profiles.sessionOf(secretsIn(request));
  }

  /** Null for a request with neither. For a profile it throws `noSuchGame` if there is none. */
  async at(request: Request, code: string, token?: string): Promise<Caller | null> {
    if (token) return { person: personOf(token) };
    const session = await this.sessionOf(request);
    if (!session) return null;
    const game = await this.summary(code);
    const person = await this.#playing(await this.personsOf(session.profile, game), game);
    return {
      person,
      device: session.device,
      profile: session.profile,
      place: { code, series: seriesOf(game), person },
    };
  }

  /** Everybody that a profile is at a table, the latest chosen first. Merges and seat links make it more than one. */
  async personsOf(profile: string, game: Listed): Promise<[Person, ...Person[]]> {
    const own = ownPerson(profile, seriesOf(game));
    const stored = await this.places.inSeries(profile, seriesOf(game));
    const [first = own, ...rest] = new Set([...stored.map(({ person }) => person), own]);
    return [first, ...rest];
  }

  async summary(code: string): Promise<Listed> {
    const [game] = await this.services.store.summariesOf([code]);
    if (game) return game;
    // A summary that cannot be read is written again at the next move.
    const table = await this.rooms.tableOf(code);
    return { ...summaryOf(table, gameOf(this.services.registry, table).ruleset), updatedAt: Date.now() };
  }

  /** One with a seat or an office. Failing that, one who is barred, so that a merge is no way back in. */
  async #playing(persons: [Person, ...Person[]], { code, people }: Listed): Promise<Person> {
    const among = (group: Person[]) => persons.find((person) => group.includes(person));
    const holder = persons.length === 1 ? persons[0] : among(people);
    if (holder) return holder;
    const { barred, admitted } = await this.rooms.tableOf(code);
    return among(barred) ?? among(admitted) ?? persons[0];
  }
}
