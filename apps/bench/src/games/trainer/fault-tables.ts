// The fault run's tables of Monster Trainer: a quick game at each pace.
import { suggest } from '@monster-trainer/bots';
import { type MonsterTrainer, PACES, PRESETS, waitingOn } from '@monster-trainer/engine/trainer';
import { trainerRoom } from '@monster-trainer/protocol';
import type { TablePlan } from '../../faults/table-driver.ts';

export const trainerTables: TablePlan<MonsterTrainer>[] = PACES.map((pace) => ({
  mirror: trainerRoom,
  options: { ...PRESETS.quick, pace },
  waitingOn,
  decide: ({ open, seat }, random) => suggest(open, seat, random),
}));
