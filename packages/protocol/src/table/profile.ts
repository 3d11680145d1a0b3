// A person's profile on a site, as its own browser is told of it.
import type { Person } from './table.ts';

/** The cookie counts only on a request with this header, of any value. */
export const PROFILE_HEADER = 'x-monster-trainer';
export const PHRASE_WORDS = 6;
export const DEVICE_LINK_MINUTES = 10;

export interface Device {
  id: string;
  /** Such as "Firefox on Android". */
  label: string;
  signedInAt: number;
  /** To within an hour. */
  seenAt: number;
  /** It is the one that asks. */
  current: boolean;
}

export interface Profile {
  hasPhrase: boolean;
  /** Null until its owner chooses one. */
  face: number | null;
  /** At how many tables it has a seat or an office, up to the limit on My games. */
  games: number;
  /** The codes of the tables at which it has more than one place. */
  doubled: string[];
  devices: Device[];
}

/** Somebody with a seat or an office at a table. */
export interface Place {
  person: Person;
  /** The name of their seat, if they have one. */
  name: string | null;
  host: boolean;
  referee: boolean;
}

/** With `merge: false`, the seats that the browser holds stay behind with the profile that it leaves. */
export type SignIn = ({ phrase: string } | { link: string }) & { merge?: boolean };
