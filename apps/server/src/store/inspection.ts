// Looking over every game in a database for damage.
import { bytes, type Database, textOf } from './database.ts';
import { Formats } from './format.ts';
import { DamagedGame, Save } from './saves.ts';

export interface Damage {
  /** Games that will not open. */
  damaged: string[];
  /** Games that open, but have no replay, each with the first move that is missing or has changed. */
  flawed: { code: string; move: number }[];
}

export async function damageIn(db: Database): Promise<Damage> {
  const formats = await Formats.shipped();
  const damage: Damage = { damaged: [], flawed: [] };
  for (const row of await db.selectFrom('games').select(bytes('code')).execute()) {
    const code = textOf(row.code);
    const save = await Save.find(db, formats, code);
    try {
      await save?.latest();
      const move = (await save?.firstBadMove()) ?? null;
      if (move !== null) damage.flawed.push({ code, move });
    } catch (error) {
      if (!(error instanceof DamagedGame)) throw error;
      damage.damaged.push(code);
    }
  }
  return damage;
}
