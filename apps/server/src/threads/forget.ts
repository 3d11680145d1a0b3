// What a deleted profile takes with it from the threads of its tables.
import type { Database } from '../store/database.ts';

/**
 * Inside a transaction, while the profiles still have their places. Their notes and marks go, unless another profile
 * has the same place. A letter is its other reader's too, and goes once both have left.
 */
export async function forgetWriters(db: Database, profiles: string[]): Promise<void> {
  // Whoever has written, or been written to, has a mark.
  const writers = db
    .selectFrom('places')
    .innerJoin('marks', (join) =>
      join.onRef('marks.code', '=', 'places.code').onRef('marks.person', '=', 'places.person'),
    )
    .select(['places.code', 'places.person'])
    .distinct()
    .where('places.profile', 'in', profiles)
    .where('places.person', 'not in', ({ selectFrom }) =>
      selectFrom('places as other')
        .select('other.person')
        .whereRef('other.code', '=', 'places.code')
        .where('other.profile', 'not in', profiles),
    );
  for (const { code, person } of await writers.execute()) {
    await db
      .deleteFrom('marks')
      .where((row) => row.and({ code, person }))
      .execute();
    const theirs = db
      .selectFrom('threads')
      .select('thread')
      .where((row) => row.and({ code, reader: person }));
    const kept = db.selectFrom('threads').select('thread').where('code', '=', code).where('reader', '!=', person);
    await db
      .deleteFrom('posts')
      .where('code', '=', code)
      .where('thread', 'in', theirs)
      .where('thread', 'not in', kept)
      .execute();
    await db
      .deleteFrom('threads')
      .where((row) => row.and({ code, reader: person }))
      .execute();
  }
}
