// What the benchmark and the fault run play. It is the only file outside games/ that names a game.
import { campaignTable } from './games/ichi/fault-table.ts';
import { ichiPage } from './games/ichi/page-game.ts';
import { campaign } from './games/ichi/scenarios/campaign.ts';
import { reading } from './games/ichi/scenarios/reading.ts';
import { replay } from './games/ichi/scenarios/replay.ts';
import { thread } from './games/ichi/scenarios/thread.ts';
import { traffic } from './games/ichi/scenarios/traffic.ts';
import { trainerTables } from './games/trainer/fault-tables.ts';
import { longTrainerGame, trainerPage } from './games/trainer/page-game.ts';
import { archive } from './games/trainer/scenarios/archive.ts';
import { club } from './games/trainer/scenarios/club.ts';
import { engine } from './games/trainer/scenarios/engine.ts';
import { thinking } from './games/trainer/scenarios/thinking.ts';
import { audience } from './scenarios/audience.ts';
import { crowd } from './scenarios/crowd.ts';
import { page } from './scenarios/page.ts';
import { peers } from './scenarios/peers.ts';

export { playGame as playStandardGame } from './games/trainer/play-game.ts';

export const FAULT_TABLES = [...trainerTables, campaignTable];

/** The archive is last, since the disk may still be busy with it afterwards. */
export const SCENARIOS = {
  peers,
  traffic,
  engine,
  crowd,
  audience,
  thinking,
  replay,
  reading,
  campaign,
  club,
  thread,
  page: page([trainerPage, ichiPage], longTrainerGame),
  archive,
};

export type ScenarioName = keyof typeof SCENARIOS;

/** The programs that the games' scenarios start, by their paths from this folder. */
export const GAME_PROGRAMS = {
  reducers: 'games/trainer/programs/reducers.ts',
};
