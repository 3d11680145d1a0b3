// A club's ratings and head-to-head records, as a fold over its results.
import type { GameRecords, MemberId, Standing } from '@monster-trainer/protocol/table';
import { type Rating, rate, rating } from 'openskill';

export const FIRST_RATING = 1000;
/** OpenSkill's mean is about 25, and moves by fractions. */
const POINTS_PER_MU = 40;
const TREND = 20;

interface Account extends Rating, Pick<Standing, 'rated' | 'played' | 'wins' | 'trend'> {}

interface Ledger {
  games: number;
  accounts: Record<MemberId, Account>;
  /** By two ids in order, with a space between: how often the first was ahead, behind and level. */
  pairs: Record<string, [number, number, number]>;
}

/** By ruleset. */
export type Books = Record<string, Ledger>;

export interface MemberResult {
  member: MemberId;
  place: number;
  won: boolean;
  rated: boolean;
}

/** The mean, and not OpenSkill's `ordinal`, which can rise after a loss. */
const shown = ({ mu }: Rating): number => Math.round(FIRST_RATING + POINTS_PER_MU * (mu - rating().mu));

function enterPairs({ pairs }: Ledger, results: MemberResult[]): void {
  for (const one of results) {
    for (const other of results.filter(({ member }) => member > one.member)) {
      const key = `${one.member} ${other.member}`;
      const [ahead, behind, level] = pairs[key] ?? [0, 0, 0];
      const gap = other.place - one.place;
      pairs[key] = [ahead + Number(gap > 0), behind + Number(gap < 0), level + Number(gap === 0)];
    }
  }
}

/**
 * Adds a game to the books, and returns the change in each rating. `results` are members' alone, best first. A member
 * who had two seats has the better one's result.
 */
export function enter(books: Books, ruleset: string, results: MemberResult[]): Record<MemberId, number> {
  const ledger = books[ruleset] ?? { games: 0, accounts: {}, pairs: {} };
  books[ruleset] = ledger;
  ledger.games++;
  const entries = results
    .filter(({ member }, at) => results.findIndex((other) => other.member === member) === at)
    .map((result) => {
      const account = ledger.accounts[result.member] ?? {
        ...rating(),
        rated: 0,
        played: 0,
        wins: 0,
        trend: [FIRST_RATING],
      };
      ledger.accounts[result.member] = account;
      account.played++;
      account.wins += Number(result.won);
      return { ...result, account };
    });
  const rivals = entries.filter(({ rated }) => rated);
  if (rivals.length < 2) return {};
  enterPairs(ledger, rivals);
  const after = rate(
    rivals.map(({ account: { mu, sigma } }) => [{ mu, sigma }]),
    { rank: rivals.map(({ place }) => place) },
  );
  return Object.fromEntries(
    rivals.map(({ member, account }, at) => {
      const before = shown(account);
      Object.assign(account, after[at]?.[0]);
      account.rated++;
      account.trend = [...account.trend, shown(account)].slice(-TREND);
      return [member, shown(account) - before];
    }),
  );
}

/** Of today's members. Games against those who have gone still count in the ratings. */
export function recordsOf(books: Books, members: MemberId[]): GameRecords[] {
  return Object.entries(books).map(([ruleset, { games, accounts, pairs }]) => ({
    ruleset,
    games,
    standings: members
      .flatMap((member): Standing[] => {
        const account = accounts[member];
        if (!account) return [];
        const { trend, rated, played, wins } = account;
        return [{ member, rating: rated > 0 ? shown(account) : null, trend, rated, played, wins }];
      })
      .sort((one, other) => (other.rating ?? -1e9) - (one.rating ?? -1e9) || other.wins - one.wins),
    pairs: Object.entries(pairs).flatMap(([key, [ahead, behind, level]]) => {
      const [one = '', other = ''] = key.split(' ');
      return members.includes(one) && members.includes(other) ? { one, other, ahead, behind, level } : [];
    }),
  }));
}
