// Who is in a club, and how people leave it. Whatever writes here is given a transaction that has locked the club.
import type { Member, MemberId } from '@monster-trainer/protocol/table';
import { clubChat, deleteChat, setMention } from '../alerts/group/chats.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Database } from '../store/database.ts';
import { countAgain } from './counting.ts';
import type { MemberStatus } from './schema.ts';
import { claimSeats } from './seats.ts';

export interface Membership {
  id: MemberId;
  club: string;
  name: string;
  status: MemberStatus;
  owner: boolean;
}

/** The members that a profile is, or once was. */
export const membershipsOf = (db: Database, profile: string) =>
  db
    .selectFrom('memberships')
    .innerJoin('club_members', 'club_members.id', 'memberships.member')
    .where('memberships.profile', '=', profile);

export async function findMembership(db: Database, profile: string, club: string): Promise<Membership | null> {
  const row = await membershipsOf(db, profile)
    .innerJoin('clubs', 'clubs.id', 'memberships.club')
    .select(['club_members.id', 'club_members.name', 'status', 'owner'])
    .where('memberships.club', '=', club)
    .executeTakeFirst();
  return row ? { ...row, club, owner: row.owner === row.id } : null;
}

/** A stranger is not told whether the club exists. */
export async function memberAt(db: Database, profile: string, club: string): Promise<Membership> {
  const member = await findMembership(db, profile, club);
  if (member?.status !== 'in') throw new HttpRefusal(member?.status === 'removed' ? 'removedFromClub' : 'noSuchClub');
  return member;
}

/** The longest-standing first. */
export async function membersOf(db: Database, club: string, status: MemberStatus = 'in'): Promise<Member[]> {
  const rows = await db
    .selectFrom('club_members')
    .select(['id', 'name', 'counter'])
    .select((eb) =>
      eb
        .selectFrom('memberships')
        .innerJoin('profiles', 'profiles.id', 'memberships.profile')
        .select('face')
        .where('memberships.club', '=', club)
        .whereRef('member', '=', 'club_members.id')
        .orderBy('seen_at', 'desc')
        .limit(1)
        .as('face'),
    )
    .where('club', '=', club)
    .where('status', '=', status)
    .orderBy('joined_at')
    .orderBy('id')
    .execute();
  return rows.map(({ face, ...member }) => (face === null ? member : { ...member, face }));
}

/** Gives a member the games that their profile has played at the club's tables, as a guest or on another device. */
export async function claimGames(db: Database, profile: string, club: string): Promise<void> {
  const claimed = await claimSeats(db, { profile, club }).returning('code').execute();
  if (claimed.length > 0) await countAgain(db, club);
}

/** Its tables, their replays and their results stay, as those of any other game do. */
export async function deleteClub(db: Database, club: string): Promise<void> {
  for (const table of ['club_members', 'memberships', 'club_tables', 'club_seats'] as const)
    await db.deleteFrom(table).where('club', '=', club).execute();
  await deleteChat(db, clubChat(club));
  await db.deleteFrom('clubs').where('id', '=', club).execute();
}

/** An owner who goes is followed by the longest-standing member, and a club with nobody left is deleted. */
export async function dropMember(db: Database, club: string, member: MemberId, status: 'left' | 'removed') {
  await db.updateTable('club_members').set({ status }).where('id', '=', member).execute();
  await setMention(db, clubChat(club), member, null);
  const [heir] = await membersOf(db, club);
  if (!heir) return deleteClub(db, club);
  await db.updateTable('clubs').set({ owner: heir.id }).where('id', '=', club).where('owner', '=', member).execute();
  await db
    .updateTable('clubs')
    .set((eb) => ({ edition: eb('edition', '+', 1) }))
    .where('id', '=', club)
    .execute();
}
