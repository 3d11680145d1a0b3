// Where alerts go. A subscription belongs to a person at one table, to a profile, or to a group's chat.
import type { AlertFailure, AlertKind, AlertTarget, Person, PostKind } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { type Bytes, bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';

export interface Subscription {
  target: AlertTarget;
  /** Left out while every kind is wanted, so that new kinds are too. */
  kinds?: (AlertKind | PostKind)[];
  /** The device that added it, unless that was done with a token. It lasts as long as the device is signed in. */
  device?: string;
  /** Why its last alert did not arrive. One that is off is kept only so that its owner can be told. */
  failure?: AlertFailure;
  /** When a group's chat was last sent each kind of post. */
  postedAt?: Partial<Record<PostKind, number>>;
}

type Row =
  | { table: 'subscriptions'; key: { code: string; person: Person; channel: string } }
  | { table: 'profile_subscriptions'; key: { profile: string; channel: string } }
  | { table: 'group_chats'; key: { chat: string } };

/** A subscription as it stands, with the row and the text that it was read from. */
export type StoredSubscription = Row & { body: string; subscription: Subscription };

/** One place where a person at a table is told things. `channel` names it in the queue. */
export type Destination = StoredSubscription & { person: Person; channel: string };

export const isOn = ({ failure }: Subscription): boolean => failure !== 'gone' && failure !== 'signedOut';

export const wants = (subscription: Subscription, kind: AlertKind | PostKind | 'status'): boolean =>
  isOn(subscription) && (kind === 'status' || (subscription.kinds?.includes(kind) ?? true));

/** The kinds as they are stored. */
export const unlessAll = <Kind>(kinds: Kind[], all: readonly Kind[]): Kind[] | undefined =>
  all.every((kind) => kinds.includes(kind)) ? undefined : kinds;

const parsed = <Read extends { body: Bytes }, Made>(rows: Read[], rowOf: (read: Read) => Made) =>
  readable(rows, (read) => {
    const body = textOf(read.body);
    const subscription: Subscription = JSON.parse(body);
    return { ...rowOf(read), body, subscription };
  });

/** Asked each time, so that it holds however a device came to be signed out. */
async function asTheyStand<Each extends StoredSubscription>(db: Database, stored: Each[]): Promise<Each[]> {
  const ids = stored.flatMap(({ subscription }) => subscription.device ?? []);
  if (ids.length === 0) return stored;
  const devices = await db.selectFrom('devices').select(['id', 'profile']).where('id', 'in', ids).execute();
  const isSignedIn = ({ key, subscription: { device } }: Each) =>
    !device || devices.some(({ id, profile }) => id === device && (!('profile' in key) || key.profile === profile));
  return stored.map((each) =>
    isSignedIn(each) ? each : { ...each, subscription: { ...each.subscription, failure: 'signedOut' } },
  );
}

const ofGames = (db: Database) => db.selectFrom('subscriptions').select(['code', 'person', 'channel', bytes('body')]);
const ofProfiles = (db: Database) =>
  db.selectFrom('profile_subscriptions').select(['profile_subscriptions.profile', 'channel', bytes('body')]);

const gameRow = ({ code, person, channel }: { code: string; person: Person; channel: string }) =>
  ({ table: 'subscriptions', key: { code, person, channel }, person, channel }) as const;
const profileRow = ({ profile, channel }: { profile: string; channel: string }) =>
  ({ table: 'profile_subscriptions', key: { profile, channel } }) as const;

export async function gameSubscriptions(db: Database, code: string, person: Person): Promise<Destination[]> {
  const rows = await ofGames(db).where('code', '=', code).where('person', '=', person).execute();
  return asTheyStand(db, parsed(rows, gameRow));
}

export async function profileSubscriptions(db: Database, profile: string): Promise<StoredSubscription[]> {
  return asTheyStand(db, parsed(await ofProfiles(db).where('profile', '=', profile).execute(), profileRow));
}

export async function chatSubscription(db: Database, chat: string): Promise<StoredSubscription | undefined> {
  const rows = await db.selectFrom('group_chats').select(bytes('body')).where('chat', '=', chat).execute();
  return parsed(rows, () => ({ table: 'group_chats', key: { chat } }) as const)[0];
}

/**
 * Everywhere that these people are told of a table, or everybody is. Nobody is told twice at one address: what they
 * chose for the game itself comes before their profile's.
 */
export async function destinationsAt(db: Database, code: string, persons?: Person[]): Promise<Destination[]> {
  const games = await ofGames(db)
    .where('code', '=', code)
    .$if(!!persons, (all) => all.where('person', 'in', persons ?? []))
    .execute();
  const profiles = await ofProfiles(db)
    .innerJoin('places', 'places.profile', 'profile_subscriptions.profile')
    .select('person')
    .where('code', '=', code)
    .$if(!!persons, (all) => all.where('person', 'in', persons ?? []))
    .orderBy('places.profile')
    .orderBy('channel')
    .execute();
  const all = await asTheyStand<Destination>(db, [
    ...parsed(games, gameRow),
    ...parsed(profiles, (row) => ({
      ...profileRow(row),
      person: row.person,
      channel: `${row.profile} ${row.channel}`,
    })),
  ]);
  const taken = new Set<string>();
  return all.filter(({ person, subscription }) => {
    const address = `${person} ${subscription.target.url}`;
    return isOn(subscription) && !taken.has(address) && taken.add(address);
  });
}

/** Of every game and profile. It reads both tables whole, which only the rare renewal of a push subscription needs. */
export async function subscriptionsWith(db: Database, auth: string): Promise<StoredSubscription[]> {
  const pattern = `%"auth":"${auth}"%`;
  const alike = [
    ...parsed(await ofGames(db).where('body', 'like', pattern).execute(), gameRow),
    ...parsed(await ofProfiles(db).where('body', 'like', pattern).execute(), profileRow),
  ];
  return alike.filter(({ subscription: { target } }) => target.channel === 'push' && target.keys.auth === auth);
}

/** False if it has been changed or removed since it was read, and so is left alone. */
export async function amend(db: Database, stored: StoredSubscription, change: Partial<Subscription>): Promise<boolean> {
  const { table, key, body, subscription } = stored;
  const same = Object.entries({ ...key, body }).map(([column, value]) => sql`${sql.ref(column)} = ${value}`);
  const update = sql`UPDATE ${sql.table(table)} SET body = ${JSON.stringify({ ...subscription, ...change })}
    WHERE ${sql.join(same, sql` AND `)}`;
  const { numAffectedRows = 0 } = await db.transaction().execute((transaction) => update.execute(transaction));
  return numAffectedRows > 0;
}

/** Inside a transaction. Replaces all that a person has for one game. */
export async function setGameSubscriptions(db: Database, code: string, person: Person, all: Subscription[]) {
  await db.deleteFrom('subscriptions').where('code', '=', code).where('person', '=', person).execute();
  for (const subscription of all) {
    const body = JSON.stringify(subscription);
    // Another process may be replacing them too.
    await db
      .insertInto('subscriptions')
      .values({ code, person, channel: subscription.target.channel, body })
      .onConflict((conflict) => conflict.columns(['code', 'person', 'channel']).doUpdateSet({ body }))
      .execute();
  }
}

const channelOf = ({ target, device }: Subscription): string =>
  target.channel === 'push' ? `push ${device}` : target.channel;

/** Inside a transaction. Replaces all that a profile has: one webhook, and Web Push on each of its devices. */
export async function setProfileSubscriptions(db: Database, profile: string, all: Subscription[]): Promise<void> {
  await db.deleteFrom('profile_subscriptions').where('profile', '=', profile).execute();
  for (const subscription of all) {
    const body = JSON.stringify(subscription);
    await db
      .insertInto('profile_subscriptions')
      .values({ profile, channel: channelOf(subscription), body })
      .onConflict((conflict) => conflict.columns(['profile', 'channel']).doUpdateSet({ body }))
      .execute();
  }
}

/** What was added with a token belongs to the first device that hands the token in. */
export async function adoptSubscriptions(db: Database, places: { code: string; person: Person }[], device: string) {
  for (const { code, person } of places) {
    for (const stored of await gameSubscriptions(db, code, person))
      if (!stored.subscription.device) await amend(db, stored, { device });
  }
}

/** Inside a transaction. A device that merges into a profile brings the channels that it turned on, if those are free. */
export async function bringSubscriptions(db: Database, from: { profile: string; device: string }, to: string) {
  const held = (await profileSubscriptions(db, to)).map(({ subscription }) => subscription);
  const brought = (await profileSubscriptions(db, from.profile))
    .map(({ subscription }) => ({ ...subscription, kinds: (held[0] ?? subscription).kinds }))
    .filter((each) => each.device === from.device && !held.some((other) => channelOf(other) === channelOf(each)));
  if (brought.length > 0) await setProfileSubscriptions(db, to, [...held, ...brought]);
}
