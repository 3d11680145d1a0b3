// Monster Trainer's options and commands on the wire. Whether a command is legal is for its rules to say.
import { SHAPES } from '@monster-trainer/engine/core';
import {
  BATTLE_ACTIONS,
  CHAMPION,
  type Command,
  type Options,
  type Order,
  PACES,
  SIDE,
  SKILLS,
  SPECIALS,
  STARTER_STATS,
  STATS,
  TURN_ORDERS,
  TYPES,
} from '@monster-trainer/engine/trainer';
import * as z from 'zod';
import { type GameRequests, seatId, typed } from '../table/requests.ts';

const side = z.int().min(SIDE.min).max(SIDE.max);
const id = z.string().max(20);

export const trainerRequests: GameRequests<Options, Command, Order> = {
  options: z.object({
    width: side,
    height: side,
    shape: z.enum(SHAPES),
    champion: z.int().min(CHAMPION.min).max(CHAMPION.max),
    pace: z.enum(PACES),
    turnOrder: z.enum(TURN_ORDERS),
  }),
  command: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('build'),
      skills: z.record(z.enum(SKILLS), z.int()),
      trainerLore: z.record(z.enum([...SKILLS, 'about']), typed),
      monsterType: z.enum(TYPES),
      special: z.enum(SPECIALS),
      stats: z.record(z.enum(STARTER_STATS), z.int()),
      look: z.int(),
      name: typed,
      monsterLore: z.record(z.enum([...STATS, 'description']), typed),
      place: z.int(),
    }),
    z.object({
      type: z.enum(['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'rest']),
      monster: id.nullable(),
    }),
    z.object({ type: z.literal('study'), monster: id.nullable(), skill: z.enum(SKILLS) }),
    z.object({ type: z.literal('move'), to: z.int() }),
    z.object({ type: z.literal('buyMarks'), marks: z.int() }),
    z.object({ type: z.literal('battle'), find: id }),
    z.object({ type: z.literal('leave'), find: id.nullable() }),
    z.object({ type: z.literal('challenge'), target: seatId }),
    z.object({ type: z.enum(['defend', 'ranch']), monster: id }),
    z.object({ type: z.enum([...BATTLE_ACTIONS, 'walkAway', 'letGo']) }),
    z.object({ type: z.literal('autoBattle'), on: z.boolean() }),
    z.object({ type: z.literal('spendMarks'), monster: id, stat: z.enum(STATS) }),
    z.object({ type: z.literal('rename'), monster: id, name: typed }),
  ]),
  order: z.object({ type: z.literal('callLastRound'), round: z.int().optional() }),
};
