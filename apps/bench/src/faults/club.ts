// The club in which the fault run's games are played, and the check that it has counted each of them once.
import type { GameRecords, Member, PastGame } from '@monster-trainer/protocol/table';
import { countResults } from '../../../server/src/clubs/counting.ts';
import { membersOf } from '../../../server/src/clubs/members.ts';
import { clubRecords, pastGames } from '../../../server/src/clubs/reading.ts';
import type { Store } from '../../../server/src/store/store.ts';
import { ClubGoer } from '../../../server/testing/club.ts';
import type { Fault } from './audit.ts';

/** Its owner plays by her profile, and the other member by tokens that he hands to his. Needs `keepCookies`. */
export class FaultClub {
  private constructor(
    readonly id: string,
    readonly owner: ClubGoer,
    readonly friend: ClubGoer,
  ) {}

  static async found(url: string): Promise<FaultClub> {
    const [owner, friend] = [await ClubGoer.arrive(url, 'Ada'), await ClubGoer.arrive(url, 'Bo')];
    return new FaultClub(await owner.found([friend]), owner, friend);
  }

  /** Has the server count what is new, which a kill may interrupt. */
  async look(): Promise<void> {
    await this.owner.club(this.id).catch(() => {});
  }
}

export interface Ending {
  code: string;
  /** The names of the seats that won, by the stored moves. */
  winners: string[];
}

export interface ClubEvidence {
  endings: Ending[];
  members: Member[];
  listed: PastGame[];
  records: GameRecords[];
}

export async function clubEvidenceOf(store: Store, club: string, endings: Ending[]): Promise<ClubEvidence> {
  const members = await membersOf(store.db, club);
  if (members.length === 0) return { endings, members, listed: [], records: [] };
  await countResults(store.db, club);
  const listed: PastGame[] = [];
  for (let more = true; more; ) {
    const page = await pastGames(store, '', club, { before: listed.at(-1)?.number, champions: false });
    listed.push(...page.games);
    more = page.more;
  }
  return { endings, members, listed, records: await clubRecords(store.db, club) };
}

export function auditClub({ endings, members, listed, records }: ClubEvidence): Fault[] {
  const details: string[] = [];
  for (const { code, winners } of endings) {
    const [game, ...again] = listed.filter((one) => one.code === code);
    const recorded = game?.players.filter(({ won }) => won).map(({ name }) => name);
    if (!recorded || again.length > 0) details.push(`${code} is in the club ${game ? 1 + again.length : 0} times`);
    else if (recorded.toSorted().join() !== winners.toSorted().join()) details.push(`${code} has the wrong winners`);
  }
  if (listed.length > endings.length) details.push('the club lists a game that did not end');
  const standings = records.flatMap(({ standings }) => standings);
  for (const { id, name } of members) {
    const own = standings.filter(({ member }) => member === id);
    const due = {
      played: endings.length,
      rated: endings.length,
      wins: endings.filter(({ winners }) => winners.includes(name)).length,
    };
    for (const figure of ['played', 'rated', 'wins'] as const) {
      const counted = own.reduce((sum, standing) => sum + standing[figure], 0);
      if (counted !== due[figure]) details.push(`${name} has ${counted} ${figure}, and should have ${due[figure]}`);
    }
  }
  return details.map((detail) => ({ kind: 'miscounted', detail }));
}
