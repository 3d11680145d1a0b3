// The options, commands and orders of Ichi Plains on the wire. Whether one is legal is for its rules to say.
import {
  type Command,
  DEADLINE_MINUTES,
  DESIGN_KINDS,
  GUARDS,
  ITEM_IDS,
  isItem,
  type Options,
  type Order,
  STATS,
  TAGS,
  TEXT_LIMITS,
  type Thing,
} from '@monster-trainer/engine/ichi';
import * as z from 'zod';
import { type GameRequests, limited, seatId } from '../table/requests.ts';

const ID_LENGTH = 80;

/** Ids are looked up in plain objects, where `constructor` would find something. */
const id = z
  .string()
  .max(ID_LENGTH)
  .refine((text) => !(text in Object.prototype), 'There is no such id');
const place = z.int().min(0);
const item = z.enum(ITEM_IDS);
const thing = id.refine(
  (text) => isItem(text) || /^(manual|curio):./.test(text),
  'There is no such thing',
) as z.ZodType<Thing>;
const name = limited(TEXT_LIMITS.name);
const title = limited(TEXT_LIMITS.title);
const text = limited(TEXT_LIMITS.text);
const tag = z.enum(TAGS);
const guard = z.enum(GUARDS);
const minutes = z.int().min(DEADLINE_MINUTES.min).max(DEADLINE_MINUTES.max).nullable();
const period = { month: z.int().optional(), round: z.int().optional() };
const lot = z.object({ money: z.int(), thing: thing.nullable(), count: z.int(), legamon: id.nullable() });
const judge = z.object({ type: z.literal('judge'), design: id, approve: z.boolean() });

const month = [
  z.object({ type: z.literal('create'), name, knack: id, home: place, starter: id }),
  z.object({ type: z.enum(['challengeGym', 'job', 'gossip', 'clinic']) }),
  z.object({ type: z.literal('endMonth'), month: period.month }),
  z.object({ type: z.literal('study'), manual: thing, legamon: id }),
  z.object({ type: z.enum(['train', 'qualityTime', 'board', 'collect']), legamon: id }),
  z.discriminatedUnion('about', [
    z.object({ type: z.literal('research'), about: z.enum(['route', 'species']), id }),
    z.object({ type: z.literal('research'), about: z.literal('place'), id: place }),
  ]),
  z.object({ type: z.enum(['buy', 'sell', 'store', 'fetch']), thing, count: z.int() }),
  z.object({ type: z.literal('proposeTrade'), to: seatId, give: lot, take: lot }),
  z.object({ type: z.literal('proposeDuel'), to: seatId, auto: z.boolean() }),
  z.object({ type: z.enum(['accept', 'decline']), proposal: id }),
  z.object({
    type: z.literal('design'),
    kind: z.enum(DESIGN_KINDS),
    name: title,
    about: text,
    tag,
    success: text,
    failure: text,
  }),
  judge,
] as const;

const expedition = [
  z.object({ type: z.literal('travel'), route: id }),
  z.object({ type: z.literal('visitRuin'), ruin: place }),
  z.object({ type: z.literal('track'), route: id, species: id }),
  z.object({ type: z.literal('rescue'), beacon: id }),
  z.object({ type: z.literal('answerCall'), call: id }),
  z.object({ type: z.enum(['pressOn', 'turnBack', 'killWeeds', 'engage', 'passBy', 'blowHorn', 'useRepel']) }),
  z.object({ type: z.literal('approach'), index: z.int() }),
  z.object({ type: z.literal('camp'), eat: z.boolean(), fire: z.boolean() }),
  z.object({ type: z.enum(['sendBeacon', 'giveUp']) }),
] as const;

const battle = [
  z.object({ type: z.literal('strike'), guard, dice: z.int(), pull: z.boolean() }),
  z.object({ type: z.literal('useMove'), guard, move: id, dice: z.int() }),
  z.object({ type: z.literal('breather'), guard, pool: z.enum(['stamina', 'focus']) }),
  z.object({ type: z.literal('battleItem'), guard, item, legamon: id }),
  z.object({ type: z.literal('throwBlock'), guard, item }),
  z.object({ type: z.literal('switch'), guard, legamon: id }),
  z.object({ type: z.enum(['befriend', 'wait']), guard }),
  z.object({ type: z.literal('run'), guard, drop: thing.nullable() }),
  z.object({ type: z.literal('forfeit') }),
  z.object({ type: z.literal('sendOut'), legamon: id }),
  z.object({ type: z.literal('autoBattle'), on: z.boolean() }),
] as const;

const team = [
  z.object({ type: z.literal('levelUp'), legamon: id, stat: z.enum(STATS), evolve: z.boolean() }),
  z.object({ type: z.literal('useItem'), item, legamon: id }),
  z.object({ type: z.literal('hold'), legamon: id, item: item.nullable() }),
  z.object({ type: z.literal('lead'), legamon: id }),
  z.object({ type: z.literal('nickname'), legamon: id, name }),
] as const;

const grant = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['rank', 'money']), amount: z.int() }),
  z.object({ is: z.literal('xp'), amount: z.int(), legamon: id }),
  z.object({ is: z.literal('item'), amount: z.int(), item }),
]);

const command = z.discriminatedUnion('type', [...month, ...expedition, ...battle, ...team]);

const order = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['closeMonth', 'carryOn', 'endCampaign']), ...period }),
  z.object({ type: z.literal('setDeadline'), minutes, restart: z.boolean().optional(), ...period }),
  z.object({ type: z.literal('postNews'), text }),
  z.object({ type: z.literal('postCall'), place, title, text, tag }),
  z.object({ type: z.literal('grant'), seat: seatId, trainer: id.nullable().optional(), grant, reason: text }),
  judge,
]);

/** `Schema`, unless it leaves out one of `All`: then a type error that names it. */
type Covering<Schema extends z.ZodType, All> = [All] extends [z.output<Schema>]
  ? Schema
  : Exclude<All, z.output<Schema>>;

export const ichiRequests: GameRequests<Options, Command, Order> = {
  options: z.object({ deadlineMinutes: minutes, oneAction: z.boolean(), retire: z.boolean() }),
  command: command satisfies Covering<typeof command, Command>,
  order: order satisfies Covering<typeof order, Order>,
};
