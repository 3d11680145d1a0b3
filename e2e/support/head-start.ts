// Campaigns that are well under way, played that far by bots so that nobody has to click through years.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '@monster-trainer/bots/ichi';
import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { type Campaign, DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';

/** The first state of a seeded campaign of which `reached` is true. Its seats are those that a new table gives out. */
export function playedUntil(reached: (state: Campaign) => boolean, { seed = 1, trainers = 2 } = {}) {
  const seats = Array.from({ length: trainers }, (_, at) => `s${at + 1}`);
  const world = { dice: seededDice(seed), now: Date.now() };
  const random = seededRandom(seed);
  let { state } = ichiPlains.setup(DEFAULT_OPTIONS, seats, world);
  while (!reached(state)) {
    const [seat] = ichiPlains.waitingOn(state);
    if (!seat) throw new Error(`The campaign ended in month ${state.month}, short of what was wanted`);
    const command = suggest(ichiPlains.view(state, seat), 'normal', random);
    const applied = ichiPlains.apply(state, { by: 'seat', seat, command }, world);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.refusal.code}`);
    state = applied.state;
  }
  return structuredClone(state);
}

const FOLDER = mkdtempSync(join(tmpdir(), 'head-start-'));
process.once('exit', () => rmSync(FOLDER, { recursive: true }));

/** `server` is what to start a server with. The next game to begin on it does so from the state last `given`. */
export function headStart(program = 'e2e/support/prepared.ts') {
  const folder = mkdtempSync(join(FOLDER, 'position-'));
  const PREPARED = join(folder, 'campaign.json');
  return {
    server: [{ PREPARED }, program] as const,
    give: (state: object) => writeFileSync(PREPARED, JSON.stringify(state)),
  };
}
