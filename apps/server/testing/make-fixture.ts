// Writes a fixture in the present shape: `npx tsx apps/server/testing/make-fixture.ts [LABEL]`. Give a label if the
// present format already has a released fixture, which must stay as it is.
import { mkdirSync, writeFileSync } from 'node:fs';
import { suggest } from '@monster-trainer/bots';
import { seededRandom } from '@monster-trainer/engine/core';
import { MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { PRESETS, waitingOn } from '@monster-trainer/engine/trainer';
import { sql } from 'kysely';
import type { Database } from '../src/store/database.ts';
import { SNAPSHOT_EVERY } from '../src/store/records.ts';
import { TABLE_UPGRADES } from '../src/store/table-upgrades.ts';
import { insist, playUntil, skipTo } from './campaign.ts';
import { type FixtureGame, fixtureFile } from './fixture.ts';
import { type TestClient, TestSite } from './site.ts';

async function playTo(players: TestClient[], lastMove: number): Promise<FixtureGame> {
  const random = seededRandom(1);
  for (let move = 0; ; ) {
    const [seen] = await Promise.all(players.map((player) => player.until(({ table }) => table.move >= move)));
    if (!seen?.table.game) throw new Error('The game has not begun');
    const [seat] = waitingOn(seen.table.game);
    const player = players.find(({ snapshot }) => snapshot?.seat === seat);
    if (!seat || !player || move >= lastMove)
      return { code: seen.table.code, tokens: players.map(({ token }) => token), table: seen.table };
    const answer = await player.play(suggest(seen.table.game, seat, random));
    if (!answer.ok) throw new Error(answer.refusal.code);
    move = answer.move;
  }
}

function literal(value: unknown): string {
  if (value instanceof ArrayBuffer) return `x'${Buffer.from(value).toString('hex')}'`;
  return typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
}

async function dump(db: Database): Promise<string> {
  type Entry = { type: string; name: string; sql: string };
  const { rows: schema } = await sql<Entry>`SELECT type, name, sql FROM sqlite_master WHERE sql NOTNULL`.execute(db);
  const lines = schema.map((entry) => entry.sql);
  for (const { name } of schema.filter(({ type }) => type === 'table')) {
    const { rows } = await sql<object>`SELECT * FROM ${sql.table(name)}`.execute(db);
    lines.push(...rows.map((row) => `INSERT INTO ${name} VALUES (${Object.values(row).map(literal).join(', ')})`));
  }
  return lines.map((line) => `${line};\n`).join('');
}

const site = await new TestSite().start();
const unfinished = await site.game(['Ada', 'Бо 🐉'], { options: PRESETS.classic, settings: { turnSeconds: 3600 } });
await unfinished[0]?.send({ type: 'chat', text: 'Good luck' });
const playing = await playTo(unfinished, SNAPSHOT_EVERY + 10);
const finished = await playTo(await site.game(['Cy', 'Di']), Number.POSITIVE_INFINITY);

// With no deadline, or it would not stay as it is stored. One month is played out, and the rest of a year skipped.
const [host, other] = await site.campaign(['Eve', 'Fay'], { options: { deadlineMinutes: null } });
if (!host || !other) throw new Error('Nobody sat down');
const referee = await site.connectCampaign(host.code, undefined, 'Gus');
await insist(host, { type: 'makeReferee', person: referee.snapshot?.person ?? null });
await Promise.all([host, other].map((player) => playUntil(player, ({ month }) => month > 1)));
await skipTo(host, MONTHS_A_YEAR + 1);
await insist(referee, { type: 'order', order: { type: 'postNews', text: 'A new year on the plains' } });
const campaign = {
  code: host.code,
  tokens: [host, other, referee].map(({ token }) => token),
  table: referee.snapshot?.table,
};

await site.running.store.packer.idle();
const id = [TABLE_UPGRADES.length + 1, ...process.argv.slice(2)].join('-');
const files = {
  'games.json': JSON.stringify({ playing, finished, campaign }),
  'replay.json': JSON.stringify((await site.call(`games/${finished.code}/replay`)).body),
  'campaign-replay.json': JSON.stringify((await site.call(`games/${campaign.code}/replay`)).body),
  'database.sql': await dump(site.running.store.db),
};
mkdirSync(fixtureFile(id, ''), { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(fixtureFile(id, name), `${text.trimEnd()}\n`);
await site.close();
