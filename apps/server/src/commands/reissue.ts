// `monster-trainer reissue CODE [PLACE]`
import { sameName } from '@monster-trainer/engine/core';
import { holderOf, type PlaceId, readCode, seatById, seatOf } from '@monster-trainer/protocol/table';
import { lanAddresses } from '../addresses.ts';
import { placesAt, REISSUE_DAYS, reissueToken } from '../reissue/token.ts';
import type { Settings } from '../settings.ts';
import { openReadOnly } from '../store/read-only.ts';
import type { Table } from '../table/table.ts';
import type { Invocation } from './command.ts';

async function tableOf(typed: string, settings: Settings): Promise<Table> {
  const read = readCode(typed);
  if (!('code' in read)) throw new Error(`"${typed}" is not a game's code or its invite link.`);
  const { store, close } = await openReadOnly(settings);
  const table = (await store.load(read.code).finally(close))?.table;
  if (!table) throw new Error(`There is no game ${read.code}.`);
  if (table.phase === 'over')
    throw new Error(`Game ${table.code} is over.${table.rematch ? ` Its rematch is ${table.rematch}.` : ''}`);
  return table;
}

function wordPlace(table: Table, place: PlaceId): string {
  const holder = holderOf(table, place);
  const seat = table.seats[place];
  if (seat)
    return `${seat.name}${holder ? '' : ' (a bot)'}${holder === holderOf(table, 'host') ? ', with hosting' : ''}`;
  if (place === 'referee') return `The referee${holder === holderOf(table, 'host') ? ', with hosting' : ''}`;
  const name = seatById(table, seatOf(table, holder))?.name;
  return name ? `Hosting alone, which ${name} has` : 'Hosting alone';
}

const listOf = (table: Table): string =>
  placesAt(table)
    .map((place) => `  ${place.padEnd(9)}${wordPlace(table, place)}`)
    .join('\n');

/** An id comes before a name, so that a player called "host" cannot be given hosting by mistake, nor hide it. */
function placeNamed(table: Table, typed: string): PlaceId {
  const places = placesAt(table);
  const byId = places.filter((place) => place === typed.trim().toLowerCase());
  const byName = places.filter((place) => place in table.seats && sameName(table.seats[place]?.name ?? '', typed));
  const [place, other] = byId.length > 0 ? byId : byName;
  if (place && !other) return place;
  throw new Error(
    `Game ${table.code} has ${other ? 'more than one' : 'no'} "${typed}". Name one of:\n${listOf(table)}`,
  );
}

async function siteUrl({ PUBLIC_URL, HOST, PORT }: Settings): Promise<string> {
  return PUBLIC_URL ?? (await lanAddresses(HOST, PORT))[0]?.url ?? `http://localhost:${PORT}/`;
}

export async function run({ operands: [code = '', named], settings }: Invocation): Promise<void> {
  const table = await tableOf(code, settings());
  if (named === undefined) return console.log(`Name one of these after the code:\n${listOf(table)}`);
  const place = placeNamed(table, named);
  const lines = [
    `${wordPlace(table, place)}:`,
    `${await siteUrl(settings())}g/${table.code}#seat=${reissueToken(table, place, Date.now())}`,
    `Send it privately. Nothing changes until it is opened, which must be within ${REISSUE_DAYS} days.`,
  ];
  console.log(lines.join('\n'));
}
