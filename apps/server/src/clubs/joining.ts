// Founding a club, and getting into one by its link or by an invitation.
import { randomBytes } from 'node:crypto';
import { COUNTERS, sameName } from '@monster-trainer/engine/core';
import { CLUB_LIMITS, type ClubDoor, type Member, type MemberStyle } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { HttpRefusal } from '../http/refusal.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { withClub } from './counting.ts';
import { claimGames, findMembership, membershipsOf, membersOf } from './members.ts';

const newId = (): string => randomBytes(6).toString('hex');
export const newKey = (): string => randomBytes(12).toString('hex');

export function named(name: string, whose: string): string {
  if (name === '') throw new HttpRefusal('badRequest', `Type ${whose} name first.`);
  return name;
}

/** Without a counter of their own, a member gets the one that fewest of the others have. */
export function styled({ name, counter }: MemberStyle, others: Member[]): Omit<Member, 'id'> {
  if (others.some((other) => sameName(other.name, name))) throw new HttpRefusal('nameTaken');
  const uses = (one: string) => others.filter((other) => other.counter === one).length;
  const rarest = COUNTERS.reduce((best, one) => (uses(one) < uses(best) ? one : best));
  return { name: named(name, 'your'), counter: counter && uses(counter) === uses(rarest) ? counter : rarest };
}

async function refuseTooManyClubs(db: Database, profile: string): Promise<void> {
  const clubs = await membershipsOf(db, profile).select('member').where('status', '=', 'in').execute();
  if (clubs.length >= CLUB_LIMITS.perProfile)
    throw new HttpRefusal('limitReached', `You are in ${CLUB_LIMITS.perProfile} clubs already. Leave one first.`);
}

async function addMember(db: Database, profile: string, club: string, member: Member): Promise<void> {
  await db
    .insertInto('club_members')
    .values({ ...member, club, status: 'in', joined_at: Date.now() })
    .execute();
  await db.insertInto('memberships').values({ profile, club, member: member.id }).execute();
}

export function foundClub(database: Database, profile: string, name: string, me: MemberStyle): Promise<string> {
  const club = { id: newId(), name: named(name, 'the club’s'), key: newKey(), owner: newId() };
  const founder = { id: club.owner, ...styled(me, []) };
  return database.transaction().execute(async (db) => {
    await refuseTooManyClubs(db, profile);
    await db
      .insertInto('clubs')
      .values({ ...club, games: 0, edition: 0, books: '{}' })
      .execute();
    await addMember(db, profile, club.id, founder);
    return club.id;
  });
}

/** The clubs' tables at which the profile had a seat or an office, and whose players are invited just now. */
export const invitationsOf = (db: Database, profile: string) =>
  db
    .selectFrom('places')
    .innerJoin('club_tables', 'club_tables.code', 'places.code')
    .innerJoin('games', 'games.code', 'places.code')
    .select('club_tables.club')
    .where('places.profile', '=', profile)
    .where('invites_until', '>', Date.now())
    .where('games.summary', 'like', sql<string>`'%' || places.person || '%'`);

/** Throws unless the caller may join. A wrong key and a wrong id get the same answer. */
export async function doorOf(db: Database, id: string, profile?: string, key?: string): Promise<ClubDoor> {
  const club = await db.selectFrom('clubs').select(['name', 'key']).where('id', '=', id).executeTakeFirst();
  if (profile && (await findMembership(db, profile, id))?.status === 'removed')
    throw new HttpRefusal('removedFromClub');
  const admitted =
    (club && hashOf(key ?? '') === hashOf(club.key)) ||
    (profile && (await invitationsOf(db, profile).where('club_tables.club', '=', id).executeTakeFirst()));
  if (!club || !admitted) throw new HttpRefusal('noSuchClub');
  const members = await membersOf(db, id);
  return { id, name: club.name, members: members.map(({ id: _, ...member }) => member) };
}

/** Somebody who comes back is the member that they were. Joining twice changes nothing. */
export function joinClub(database: Database, club: string, profile: string, me: MemberStyle, key?: string) {
  return withClub(database, club, async (db) => {
    const former = await findMembership(db, profile, club);
    if (former?.status === 'in') return;
    await doorOf(db, club, profile, key);
    await refuseTooManyClubs(db, profile);
    const others = await membersOf(db, club);
    if (others.length >= CLUB_LIMITS.members)
      throw new HttpRefusal('limitReached', `This club is full: it has ${CLUB_LIMITS.members} members.`);
    const style = styled(me, others);
    if (former) {
      const back = { ...style, status: 'in', joined_at: Date.now() } as const;
      await db.updateTable('club_members').set(back).where('id', '=', former.id).execute();
    } else {
      const ever = await db.selectFrom('club_members').select('id').where('club', '=', club).execute();
      if (ever.length >= CLUB_LIMITS.membersEver)
        throw new HttpRefusal(
          'limitReached',
          `This club has had ${CLUB_LIMITS.membersEver} members, and takes no more.`,
        );
      await addMember(db, profile, club, { id: newId(), ...style });
    }
    await claimGames(db, profile, club);
  });
}
