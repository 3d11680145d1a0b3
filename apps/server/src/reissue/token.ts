// The operator's token for a place at a table. It is signed with the table's own secret, so making one only reads the
// database, and can be done beside a running server. The place moves when the token is first shown to the server.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { holderOf, type PlaceId } from '@monster-trainer/protocol/table';
import { seatsInPlay, type Table } from '../table/table.ts';

export const REISSUE_DAYS = 7;
const DAY_SECONDS = 24 * 3600;

/**
 * A token has the length of any other. It begins with the second at which it runs out, and the rest is the signature.
 */
const EXPIRY_DIGITS = 8;
const TOKEN_DIGITS = 64;

/** None once the game is over, when its secret is published. */
export const placesAt = (table: Table): PlaceId[] =>
  table.phase === 'over'
    ? []
    : [...seatsInPlay(table).map(({ id }) => id), 'host', ...(table.referee ? ['referee'] : [])];

/** The holder is signed too, so a token is good only until the place changes hands. */
function signed(table: Table, place: PlaceId, expiry: string): string {
  const terms = JSON.stringify(['reissue', table.code, place, holderOf(table, place), expiry]);
  return (expiry + createHmac('sha256', table.root).update(terms).digest('hex')).slice(0, TOKEN_DIGITS);
}

export function reissueToken(table: Table, place: PlaceId, now: number): string {
  const expiry = Math.floor(now / 1000) + REISSUE_DAYS * DAY_SECONDS;
  return signed(table, place, expiry.toString(16).padStart(EXPIRY_DIGITS, '0'));
}

/** False for nearly every ordinary token, so that no table is read for those. A day is allowed for unequal clocks. */
export function mayBeReissued(token: string, now: number): boolean {
  const left = Number.parseInt(token.slice(0, EXPIRY_DIGITS), 16) - now / 1000;
  return left > 0 && left <= (REISSUE_DAYS + 1) * DAY_SECONDS;
}

/** The place that a token was signed for, whether or not it has run out. */
export const placeSignedBy = (table: Table, token: string): PlaceId | undefined =>
  placesAt(table).find((place) =>
    timingSafeEqual(Buffer.from(signed(table, place, token.slice(0, EXPIRY_DIGITS))), Buffer.from(token)),
  );
