// In a cluster, the process that has the tunnel tells the others its address, by way of the database.
import type { SiteAddress } from '../services.ts';
import { bytes, type Database, textOf } from '../store/database.ts';

const ROW = 'tunnel';
const EVERY_MS = 2000;
/** A process that is killed takes its tunnel with it, and cannot say so. */
const STALE_MS = 10_000;

interface Told {
  url?: string;
  at: number;
}

async function tell(db: Database, { url }: SiteAddress): Promise<void> {
  const value = JSON.stringify({ url, at: Date.now() } satisfies Told);
  await db
    .insertInto('site')
    .values({ name: ROW, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

async function learn(db: Database, address: SiteAddress): Promise<void> {
  const row = await db.selectFrom('site').select(bytes('value')).where('name', '=', ROW).executeTakeFirst();
  const told: Told = row ? JSON.parse(textOf(row.value)) : { at: 0 };
  address.temporary = Date.now() - told.at < STALE_MS;
  address.url = address.temporary ? told.url : undefined;
}

/** A process that has a `PUBLIC_URL` keeps it. Returns the function that stops this. */
export function followTunnel(db: Database, address: SiteAddress): () => void {
  if (address.url && !address.temporary) return () => {};
  const step = address.temporary ? tell : learn;
  let busy = false;
  const look = async () => {
    if (busy) return;
    busy = true;
    // The store logs an outage of the database, and the last address stands until it is over.
    await step(db, address).catch(() => {});
    busy = false;
  };
  const timer = setInterval(look, EVERY_MS);
  look();
  return () => clearInterval(timer);
}
