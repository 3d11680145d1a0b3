// Forgetting the addresses that alerts went to, which are secrets, once nobody has a use for them.
import type { Database } from '../store/database.ts';

/** Old alerts, and the addresses of tables that are deleted or have been over since `before`. */
export function sweepAlerts(database: Database, before: number): Promise<void> {
  return database.transaction().execute(async (db) => {
    await db.deleteFrom('alerts').where('raised', '<', before).execute();
    const finished = db.selectFrom('games').select('code').where('phase', '=', 'over').where('updated_at', '<', before);
    await db.deleteFrom('subscriptions').where('code', 'in', finished).execute();
    await db
      .deleteFrom('group_chats')
      .where('code', 'is not', null)
      .where(({ eb, or, not, exists, selectFrom }) => {
        const table = selectFrom('games').select('code').whereRef('games.code', '=', 'group_chats.code');
        return or([eb('code', 'in', finished), not(exists(table))]);
      })
      .execute();
    await db
      .deleteFrom('group_mentions')
      .where('chat', 'not in', db.selectFrom('group_chats').select('chat'))
      .execute();
  });
}

/**
 * Inside a transaction, while the profiles still have their places. Nobody could stop their alerts or mentions any
 * more, unless another profile has the same place.
 */
export async function forgetAlertsOf(db: Database, profiles: string[]): Promise<void> {
  const theirs = db.selectFrom('places').where('profile', 'in', profiles);
  const shared = db
    .selectFrom('places')
    .where('profile', 'not in', profiles)
    .where('code', 'in', theirs.select('code'))
    .select('person');
  for (const table of ['subscriptions', 'alerts'] as const) {
    await db
      .deleteFrom(table)
      .where(({ eb, refTuple }) =>
        eb(refTuple('code', 'person'), 'in', theirs.select(['code', 'person']).$asTuple('code', 'person')),
      )
      .where('person', 'not in', shared)
      .execute();
  }
  await db.deleteFrom('profile_subscriptions').where('profile', 'in', profiles).execute();
  await db
    .deleteFrom('group_mentions')
    .where('member', 'in', theirs.select('person'))
    .where('member', 'not in', shared)
    .execute();
}
