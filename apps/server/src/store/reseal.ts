// Giving new dice secrets to the games of a database that has been put back from a copy. The old ones may have been
// shown since the copy was made.
import { changeBetween } from '@monster-trainer/protocol/table';
import { fresh } from '../secrets.ts';
import { resealed } from '../table/epochs.ts';
import { bytes, type Database, textOf } from './database.ts';
import type { Formats } from './format.ts';
import { readable } from './readable.ts';
import { Rows } from './rows.ts';
import { DamagedGame, Save } from './saves.ts';

/** Adds a move to every lobby and game in play that will open, and returns their codes. */
export async function resealGames(transaction: Database, formats: Formats): Promise<string[]> {
  const rows = new Rows(transaction, formats);
  const games = await transaction.selectFrom('games').select(bytes('code')).where('phase', '!=', 'over').execute();
  const codes: string[] = [];
  for (const code of readable(games, (game) => textOf(game.code))) {
    const save = await Save.find(transaction, formats, code);
    const loaded = await save?.latest().catch((error: unknown) => {
      if (!(error instanceof DamagedGame)) throw error;
    });
    if (!loaded || loaded.table.phase === 'over') continue;
    const table = resealed(loaded.table, fresh().secret);
    await rows.amend(transaction, table, {
      number: table.move,
      at: Date.now(),
      request: `restore ${table.commitment}`,
      act: null,
      notices: [{ type: 'restored' }],
      events: [],
      rolls: [],
      change: changeBetween(loaded.table, table),
    });
    codes.push(code);
  }
  return codes;
}
