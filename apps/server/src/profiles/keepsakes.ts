// The teams and species that a profile has from its games. They follow its places, so a merge brings them.
import { type Album, type Creature, KEEPSAKE_LIMITS, type KeptTeam } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import type { GameRegistry } from '../registry.ts';
import { type Bytes, bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';

export async function keptTeams(db: Database, profile: string, skip: number) {
  // The page is picked before any team is read, so that a long history sorts only its keys.
  const page = db
    .selectFrom('places')
    .innerJoin('kept_teams', (join) =>
      join.onRef('kept_teams.code', '=', 'places.code').onRef('kept_teams.person', '=', 'places.person'),
    )
    .select(['places.code', 'places.person'])
    .where('profile', '=', profile)
    .orderBy('ended_at', 'desc')
    .orderBy('places.person')
    .limit(KEEPSAKE_LIMITS.page + 1)
    .offset(skip);
  const rows = await db
    .selectFrom('kept_teams')
    .select(bytes('body'))
    .where(({ eb, refTuple }) => eb(refTuple('code', 'person'), 'in', page.$asTuple('code', 'person')))
    .orderBy('ended_at', 'desc')
    .orderBy('person')
    .execute();
  const teams = readable(rows.slice(0, KEEPSAKE_LIMITS.page), ({ body }): KeptTeam => JSON.parse(textOf(body)));
  return { teams, more: rows.length > KEEPSAKE_LIMITS.page };
}

async function speciesMet(db: Database, profile: string, ruleset: string) {
  const rows = await db
    .selectFrom('places')
    .innerJoin('met_species', (join) =>
      join.onRef('met_species.code', '=', 'places.code').onRef('met_species.person', '=', 'places.person'),
    )
    .select(['species', sql<Bytes>`cast(max(body) as blob)`.as('body')])
    .where('profile', '=', profile)
    .where('ruleset', '=', ruleset)
    .groupBy('species')
    .orderBy('species')
    .limit(KEEPSAKE_LIMITS.species)
    .execute();
  return readable(rows, ({ species, body }) => ({ id: species, creature: JSON.parse(textOf(body)) as Creature }));
}

/** One for each game that has species: its own in their order, and then those of packs. */
export async function albumsOf(db: Database, registry: GameRegistry, profile: string): Promise<Album[]> {
  const albums: Album[] = [];
  for (const [ruleset, { species: all }] of registry) {
    if (!all) continue;
    const met = await speciesMet(db, profile, ruleset);
    const own = all.flatMap((id) => met.find((one) => one.id === id) ?? []);
    const species = [...new Set([...own, ...met])].map(({ creature }) => creature);
    albums.push({ ruleset, total: all.length, met: own.length, species });
  }
  return albums;
}
