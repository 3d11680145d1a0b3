// Campaigns that are well under way, played that far by bots so that nobody has to click through years.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '@monster-trainer/bots/ichi';
import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import {
  type Campaign,
  DEFAULT_OPTIONS,
  MONTHS_A_YEAR,
  monthOfYear,
  QUALIFYING_RANK,
} from '@monster-trainer/engine/ichi';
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

/**
 * The last month of a year, with the first seat qualified and a player bound to be crowned: everybody else in the league
 * has one legamon of level 1. If one of those won, a new year would begin with no crowning.
 */
export function eveOfTheLeague() {
  const campaign = playedUntil(
    ({ month, trainers }) => monthOfYear(month) === MONTHS_A_YEAR && (trainers.s1?.rank ?? 0) >= QUALIFYING_RANK,
  );
  // An old rival would enter with a real team, and a trainer who has none is given one if the lore has any.
  campaign.lore.folk.temperaments = {};
  for (const trainer of Object.values(campaign.trainers)) {
    Object.assign(trainer.folk, { rival: null, visits: {} });
    // The players may meet, and full teams would fight for long.
    trainer.team = trainer.team.slice(0, 2);
  }
  return { ...campaign, rulings: { ...campaign.rulings, rivalTeam: 1, rivalLevel: 1, rivalSpread: 0 } };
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
