// What becomes of a profile's clubs when it is merged into another, or deleted. Both run in that transaction.
import type { Database } from '../store/database.ts';
import { countAgain, lockClub } from './counting.ts';
import { claimGames, dropMember, findMembership, membershipsOf } from './members.ts';

/**
 * After the places have been copied. Where both are members they stay two for as long as `from` has a device or a
 * phrase, which would otherwise gain whatever `to` may do in the club.
 */
export async function copyMemberships(db: Database, from: string, to: string): Promise<void> {
  const brought = await membershipsOf(db, from).select(['memberships.club', 'member', 'status']).execute();
  const held = await membershipsOf(db, to).select('memberships.club').execute();
  // In order, so that two merges cannot each wait for a club that the other has locked.
  for (const club of [...new Set([...brought, ...held].map(({ club }) => club))].sort()) {
    if (!(await lockClub(db, club))) continue;
    const theirs = brought.find((row) => row.club === club);
    const own = await findMembership(db, to, club);
    if (theirs && !own)
      await db.insertInto('memberships').values({ profile: to, club, member: theirs.member }).execute();
    else if (theirs && own && own.id !== theirs.member) {
      const comesBack = own.status === 'left' && theirs.status === 'in';
      if (comesBack) {
        const row = db.updateTable('memberships').where('profile', '=', to).where('club', '=', club);
        await row.set({ member: theirs.member }).execute();
        await db.updateTable('club_members').set({ successor: theirs.member }).where('id', '=', own.id).execute();
        await retireIfUnreachable(db, club, own.id);
      } else await db.updateTable('club_members').set({ successor: own.id }).where('id', '=', theirs.member).execute();
    }
    await claimGames(db, to, club);
  }
}

/** A member whom no profile is any more hands their games and office to their successor, if any, and is erased. */
async function retireIfUnreachable(db: Database, club: string, member: string): Promise<void> {
  const profiles = db.selectFrom('memberships').select('profile').where('club', '=', club).where('member', '=', member);
  if (await profiles.executeTakeFirst()) return;
  const heir = await db
    .selectFrom('club_members as gone')
    .innerJoin('club_members as heir', 'heir.id', 'gone.successor')
    .select('heir.id')
    .where('gone.id', '=', member)
    .where('heir.status', '=', 'in')
    .executeTakeFirst();
  if (heir) {
    await db
      .updateTable('club_seats')
      .set({ member: heir.id })
      .where('club', '=', club)
      .where('member', '=', member)
      .execute();
    await db.updateTable('clubs').set({ owner: heir.id }).where('id', '=', club).where('owner', '=', member).execute();
    await countAgain(db, club);
  }
  await dropMember(db, club, member, 'left');
  await db.deleteFrom('club_members').where('id', '=', member).execute();
}

export async function deleteMemberships(db: Database, profiles: string[]): Promise<void> {
  const theirs = db.selectFrom('memberships').selectAll().where('profile', 'in', profiles).orderBy('club');
  for (const { profile, club, member } of await theirs.execute()) {
    if (!(await lockClub(db, club))) continue;
    await db.deleteFrom('memberships').where('profile', '=', profile).where('club', '=', club).execute();
    await retireIfUnreachable(db, club, member);
  }
}
