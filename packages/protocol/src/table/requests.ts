// What a client may send. Everything is parsed here, at the edge, and trusted from then on.

import { COUNTERS, FIELDS, faceField } from '@monster-trainer/engine/core';
import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { REACTIONS } from './messages.ts';
import { BOT_LEVELS, BOT_SPEEDS, type BotSpeed, type Settings, TURN_SECONDS } from './table.ts';
import { THREAD_REQUESTS } from './thread-requests.ts';

export const { typed, limited, seat: seatId } = FIELDS;

export const hex = (length: number) => z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`));

export const token = hex(64);
export const personName = limited(LIMITS.name);
export const person = hex(32);
export const ruleset = z.string().max(40);
export const place = z.union([seatId, z.enum(['host', 'referee'])]);
const level = z.enum(BOT_LEVELS);
const counter = z.enum(COUNTERS);
export const face = faceField(FIELDS);

export const settings = z.object({
  listed: z.boolean(),
  lateJoin: z.boolean(),
  locked: z.boolean(),
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable(),
  botSpeed: z.enum(Object.keys(BOT_SPEEDS) as BotSpeed[]),
  coachForbidden: z.boolean(),
}) satisfies z.ZodType<Settings>;

/** The parts that differ from game to game. */
export interface GameRequests<Options, Command, Order> {
  options: z.ZodType<Options>;
  command: z.ZodType<Command>;
  order: z.ZodType<Order>;
}

export const requestFor = <Options, Command, Order>(game: GameRequests<Options, Command, Order>) =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('play'), decision: z.int().min(0), command: game.command }),
    z.object({ type: z.literal('undo'), decision: z.int().min(0) }),
    z.object({ type: z.literal('away'), until: z.int().nullable() }),
    z.object({ type: z.literal('order'), order: game.order }),
    z.object({
      type: z.literal('sit'),
      name: personName,
      counter: counter.optional(),
      face: face.optional(),
      salt: hex(32),
    }),
    z.object({ type: z.literal('restyle'), name: personName, counter }),
    z.object({ type: z.literal('setFace'), face }),
    z.object({ type: z.literal('stand') }),
    z.object({ type: z.literal('setGame'), ruleset }),
    z.object({ type: z.literal('setOptions'), options: game.options }),
    z.object({ type: z.literal('setSettings'), settings: settings.partial() }),
    z.object({ type: z.literal('addBot'), level: level.optional() }),
    z.object({ type: z.literal('setBotLevel'), seat: seatId, level }),
    z.object({ type: z.literal('removeBot'), seat: seatId }),
    z.object({ type: z.literal('moveUp'), seat: seatId }),
    z.object({ type: z.literal('start') }),
    z.object({ type: z.literal('resign') }),
    z.object({ type: z.literal('handOver'), seat: seatId, to: person.nullable(), level: level.optional() }),
    z.object({ type: z.literal('cover'), seat: seatId, on: z.boolean() }),
    z.object({ type: z.literal('reissue'), seat: seatId, ticketHash: hex(64) }),
    z.object({ type: z.literal('claim'), ticket: token }),
    z.object({ type: z.literal('askFor'), place }),
    z.object({ type: z.literal('answerAsk'), ask: z.string().max(16), approve: z.boolean() }),
    z.object({ type: z.literal('hurry'), place }),
    z.object({ type: z.literal('moreTime') }),
    z.object({ type: z.literal('pause'), on: z.boolean() }),
    z.object({ type: z.literal('mute'), person, on: z.boolean() }),
    z.object({ type: z.literal('kick'), person }),
    z.object({ type: z.literal('readmit') }),
    z.object({ type: z.literal('makeHost'), person }),
    z.object({ type: z.literal('makeReferee'), person: person.nullable() }),
    z.object({ type: z.literal('rematch') }),
    z.object({ type: z.literal('chat'), text: limited(LIMITS.chat).refine((text) => text !== '', 'Nothing to say') }),
    ...THREAD_REQUESTS,
    z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS) }),
    z.object({ type: z.literal('watch'), name: personName }),
    z.object({ type: z.literal('active') }),
    z.object({ type: z.literal('ping') }),
  ]);

export type Request<G extends { options: unknown; command: unknown; order: unknown }> = z.output<
  ReturnType<typeof requestFor<G['options'], G['command'], G['order']>>
>;

/** A request that has made a move gets the same answer when its `id` is repeated. */
export const envelope = z.object({ id: z.string().regex(/^[\w-]{1,40}$/), request: z.unknown() });

/** Somebody outside a locked table cannot see its seats, so they name theirs. */
export const askBody = z.object({
  token: token.optional(),
  place: z.union([z.object({ name: personName }), z.object({ office: z.enum(['host', 'referee']) })]),
});

export type AskBody = z.input<typeof askBody>;
