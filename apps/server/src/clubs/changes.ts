// What members and owners do to a club.
import type { ClubChange } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import type { Database } from '../store/database.ts';
import { withClub } from './counting.ts';
import { named, newKey, styled } from './joining.ts';
import { deleteClub, dropMember, type Membership, memberAt, membersOf } from './members.ts';
import type { MemberStatus } from './schema.ts';
import { dropTable } from './tables.ts';

async function another(db: Database, { id, club }: Membership, member: string, status: MemberStatus) {
  if (member === id || !(await membersOf(db, club, status)).some((other) => other.id === member))
    throw new HttpRefusal('badRequest', 'That cannot be done to this member. They may have left.');
  return member;
}

async function apply(db: Database, me: Membership, change: ClubChange): Promise<unknown> {
  const { club } = me;
  const clubRow = db.updateTable('clubs').where('id', '=', club);
  if (!me.owner && change.type !== 'restyle' && change.type !== 'leave') throw new HttpRefusal('ownerOnly');
  switch (change.type) {
    case 'restyle': {
      const others = (await membersOf(db, club)).filter(({ id }) => id !== me.id);
      return db.updateTable('club_members').set(styled(change.me, others)).where('id', '=', me.id).execute();
    }
    case 'leave':
      return dropMember(db, club, me.id, 'left');
    case 'rename':
      return clubRow.set({ name: named(change.name, 'the club’s') }).execute();
    case 'newLink':
      // An invitation is a way in too.
      await db
        .updateTable('club_tables')
        .set({ invites_until: 0 })
        .where('club', '=', club)
        .where('invites_until', '>', 0)
        .execute();
      return clubRow.set({ key: newKey() }).execute();
    case 'remove':
      return dropMember(db, club, await another(db, me, change.member, 'in'), 'removed');
    case 'readmit':
      return dropMember(db, club, await another(db, me, change.member, 'removed'), 'left');
    case 'handOn':
      return clubRow.set({ owner: await another(db, me, change.member, 'in') }).execute();
    case 'dropTable':
      return dropTable(db, club, change.table);
    case 'close':
      return deleteClub(db, club);
  }
}

export const changeClub = (database: Database, profile: string, club: string, change: ClubChange) =>
  withClub(database, club, async (db) => apply(db, await memberAt(db, profile, club), change));
