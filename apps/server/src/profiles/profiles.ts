// Profiles, and the devices that are signed in to them.

import { randomBytes } from 'node:crypto';
import { DEVICE_LINK_MINUTES } from '@monster-trainer/protocol/table';
import { forgetAlertsOf } from '../alerts/retention.ts';
import { bringSubscriptions } from '../alerts/subscriptions.ts';
import { copyMemberships, deleteMemberships } from '../clubs/profile-changes.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { forgetWriters } from '../threads/forget.ts';
import { copyFavourites } from './favourites.ts';
import { copyPlaces } from './places.ts';

/** Past this, signing in signs out the device that was used longest ago. */
export const MOST_DEVICES = 30;
/** A page may be open a while before it is installed, and the app is not always opened at once. */
export const APP_LINK_MS = 3600 * 1000;
/** How often a device's use is stored. */
const SEEN_EVERY_MS = 3600 * 1000;
/** Profiles that one browser made within this time of each other were made by tabs that opened together. */
const TWINS_MS = 60_000;

/** A device that is signed in, and the secret of its cookie. */
export interface Session {
  profile: string;
  device: string;
  secret: string;
}

/** The hash of a recovery phrase, or the secret of a device link. */
export type SignInProof = { phrase: string } | { link: string };

export interface SigningInDevice {
  label: string;
  /** Who the browser was until now. */
  from: Session | null;
  /** Whether its places come with it. */
  merge: boolean;
}

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

async function addDevice(db: Database, profile: string, label: string, device = randomHex(8)): Promise<Session> {
  const secret = randomBytes(24).toString('base64url');
  const now = Date.now();
  await db
    .insertInto('devices')
    .values({ id: device, profile, secret: hashOf(secret), label, created_at: now, seen_at: now })
    .execute();
  await db.updateTable('profiles').set({ seen_at: now }).where('id', '=', profile).execute();
  return { profile, device, secret };
}

/** Inside a transaction. */
export async function deleteProfiles(db: Database, ids: string[]): Promise<void> {
  await forgetAlertsOf(db, ids);
  await deleteMemberships(db, ids);
  await db.deleteFrom('favourites').where('profile', 'in', ids).execute();
  await forgetWriters(db, ids);
  await db.deleteFrom('places').where('profile', 'in', ids).execute();
  await db.deleteFrom('devices').where('profile', 'in', ids).execute();
  await db.deleteFrom('profiles').where('id', 'in', ids).execute();
}

/** Inside a transaction. */
async function mergeInto(db: Database, from: string, to: string): Promise<void> {
  await copyPlaces(db, from, to);
  await copyMemberships(db, from, to);
  await copyFavourites(db, from, to);
}

/** A profile that is left with no device and no phrase can never be reached again, and goes too. */
async function removeDevice(db: Database, profile: string, device: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('devices')
    .where('id', '=', device)
    .where('profile', '=', profile)
    .executeTakeFirst();
  const unreachable = await db
    .selectFrom('profiles')
    .select('id')
    .where('id', '=', profile)
    .where('phrase', 'is', null)
    .where(({ not, exists }) => not(exists(db.selectFrom('devices').select('id').where('profile', '=', profile))))
    .executeTakeFirst();
  if (unreachable) await deleteProfiles(db, [profile]);
  return numDeletedRows > 0;
}

/** A link is used up by the statement that finds it, so two devices cannot both use it. */
async function profileFor(db: Database, proof: SignInProof): Promise<string | undefined> {
  if ('phrase' in proof)
    return (await db.selectFrom('profiles').select('id').where('phrase', '=', proof.phrase).executeTakeFirst())?.id;
  for (const column of ['link', 'app_link'] as const) {
    const used = await db
      .updateTable('devices')
      .set(column, null)
      .where(column, '=', hashOf(proof.link))
      .where(`${column}_expires`, '>', Date.now())
      .returning('profile')
      .executeTakeFirst();
    if (used) return used.profile;
  }
  return undefined;
}

export class Profiles {
  constructor(private readonly db: Database) {}

  /** The newest device that any of a browser's secrets belongs to. */
  async sessionOf(secrets: string[]): Promise<Session | null> {
    if (secrets.length === 0) return null;
    const byHash = new Map(secrets.map((secret) => [hashOf(secret), secret]));
    const [newest, ...others] = await this.db
      .selectFrom('devices')
      .select(['id', 'profile', 'secret', 'created_at', 'seen_at'])
      .where('secret', 'in', [...byHash.keys()])
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute();
    const secret = newest && byHash.get(newest.secret);
    if (!newest || !secret) return null;
    const twins = others.filter(
      ({ created_at, seen_at }) => newest.created_at - created_at < TWINS_MS && seen_at === created_at,
    );
    for (const twin of twins) {
      await this.#write(async (db) => {
        await mergeInto(db, twin.profile, newest.profile);
        await removeDevice(db, twin.profile, twin.id);
      });
    }
    const session = { profile: newest.profile, device: newest.id, secret };
    // Nobody is kept waiting, or kept out, by a database that cannot store this just now. The next request tries again.
    if (Date.now() - newest.seen_at > SEEN_EVERY_MS) this.#noteUse(session).catch(() => {});
    return session;
  }

  create(label: string): Promise<Session> {
    const now = Date.now();
    const profile = { id: randomHex(16), created_at: now, seen_at: now };
    return this.#write(async (db) => {
      await db.insertInto('profiles').values(profile).execute();
      return addDevice(db, profile.id, label);
    });
  }

  /**
   * Null if the proof is of no profile. Places are copied, so the profile that the browser leaves stays whole for its
   * other devices, and they gain nothing. A device that merges keeps its id, by which its open sockets are known.
   */
  signIn(proof: SignInProof, { label, from, merge }: SigningInDevice): Promise<Session | null> {
    return this.#write(async (db) => {
      const profile = await profileFor(db, proof);
      if (!profile) return null;
      if (from?.profile === profile) return from;
      if (from && merge) {
        await mergeInto(db, from.profile, profile);
        await bringSubscriptions(db, from, profile);
      }
      if (from) await removeDevice(db, from.profile, from.device);
      return addDevice(db, profile, label, merge ? from?.device : undefined);
    });
  }

  /** The latest used first. */
  devices(profile: string) {
    return this.db
      .selectFrom('devices')
      .select(['id', 'label', 'created_at as signedInAt', 'seen_at as seenAt'])
      .where('profile', '=', profile)
      .orderBy('seen_at', 'desc')
      .orderBy('id')
      .execute();
  }

  async hasPhrase(profile: string): Promise<boolean> {
    const row = await this.db.selectFrom('profiles').select('phrase').where('id', '=', profile).executeTakeFirst();
    return Boolean(row?.phrase);
  }

  async setPhrase(profile: string, hash: string): Promise<void> {
    await this.db.updateTable('profiles').set({ phrase: hash }).where('id', '=', profile).execute();
  }

  /** Returns the link's secret. It replaces the device's last link, and ends when the device is signed out. */
  async offerLink(device: string): Promise<string> {
    const secret = randomHex(32);
    const offer = { link: hashOf(secret), link_expires: Date.now() + DEVICE_LINK_MINUTES * 60_000 };
    await this.db.updateTable('devices').set(offer).where('id', '=', device).execute();
    return secret;
  }

  /** The same for the app that this browser may install. It is apart, so that loading a page cancels no device link. */
  async offerAppLink(device: string): Promise<string> {
    const secret = randomHex(32);
    const offer = { app_link: hashOf(secret), app_link_expires: Date.now() + APP_LINK_MS };
    await this.db.updateTable('devices').set(offer).where('id', '=', device).execute();
    return secret;
  }

  /** False if the profile has no such device. */
  signOut(profile: string, device: string): Promise<boolean> {
    return this.#write((db) => removeDevice(db, profile, device));
  }

  delete(profile: string): Promise<void> {
    return this.#write((db) => deleteProfiles(db, [profile]));
  }

  #noteUse({ profile, device }: Session): Promise<void> {
    const seen = { seen_at: Date.now() };
    return this.#write(async (db) => {
      await db.updateTable('devices').set(seen).where('id', '=', device).execute();
      await db.updateTable('profiles').set(seen).where('id', '=', profile).execute();
    });
  }

  #write<T>(change: (db: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(change);
  }
}
