import { normalBot, trainerBots } from '@monster-trainer/bots';
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { GameBots } from '../../bots/roles.ts';

// The stand-in is Normal whatever the table's bots are, so that leaving the table is never the strongest move. It
// answers no offer, since the Monsters are not its own to trade.
export const bots: GameBots<MonsterTrainer> = { ...trainerBots, standIn: normalBot };
