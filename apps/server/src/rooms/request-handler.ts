// Where requests arrive: each is rate-limited and parsed, then goes to the table or is dealt with here.

import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, envelope, type Messages, type Refusal, TABLE_THREAD } from '@monster-trainer/protocol/table';
import type { ZodError } from 'zod';
import type { TableCommand, UnstoredRequest } from '../table/commands.ts';
import type { LiveTable } from '../table/live.ts';
import type { Threads } from '../threads/threads.ts';
import type { Chat } from './chat.ts';
import { POLICY_VIOLATION } from './colyseus-guards.ts';
import type { Limiters } from './limiters.ts';
import type { Peer } from './peer.ts';
import type { RoomPresence } from './presence.ts';

const refuse = (refusal: Refusal<Shapes>): Answer<Shapes> => ({ ok: false, refusal });

function refusalFor({ issues: [issue] }: ZodError): Refusal<Shapes> {
  if (issue?.code === 'custom' && issue.params?.limit) return { code: 'tooLong', limit: issue.params.limit };
  return { code: 'badRequest', reason: `${issue?.path.join('.') || 'request'}: ${issue?.message}` };
}

/** A page sends these by itself, so they do not show that anybody is there. */
const UNATTENDED = ['ping', 'threads', 'posts', 'markRead'];

export interface RoomContext {
  live: LiveTable;
  chat: Chat;
  threads: Threads;
  roomPresence: RoomPresence;
  react(reaction: Messages<Shapes>['reaction']): void;
  refresh(): void;
  noteActivity(peer: Peer): void;
}

export class RequestHandler {
  constructor(
    private readonly context: RoomContext,
    private readonly limiters: Limiters,
  ) {}

  async receive(peer: Peer, message: unknown): Promise<void> {
    const { person, address } = this.limiters.messages;
    // Both are asked at once, so that a person's requests stay in the order that they came.
    const [own, shared] = await Promise.all([person.spend(peer.person), address.spend(peer.reservation.network)]);
    const over = own ?? shared;
    const { data } = envelope.safeParse(message);
    // Without an id there is nothing to answer, and a sender who ignores refusals is not worth answering.
    if (!data || own?.flooding || shared?.flooding) {
      peer.client.leave(POLICY_VIOLATION, data ? 'Too many messages' : 'A message needs an id and a request');
      return;
    }
    const answer = over ? refuse(over.refusal) : await this.#handle(peer, data);
    // If the room closed this socket meanwhile, the client asks again on its next one, and may get another answer.
    if (this.context.roomPresence.holds(peer)) peer.send('answer', { id: data.id, ...answer });
  }

  async #handle(peer: Peer, { id, request: raw }: { id: string; request: unknown }): Promise<Answer<Shapes>> {
    const { live, threads } = this.context;
    const { data: request, error } = live.game.request.safeParse(raw);
    if (!request) return refuse(refusalFor(error));
    const key = `${peer.person}:${id}`;
    if (!UNATTENDED.includes(request.type)) this.context.noteActivity(peer);
    const { network } = peer.reservation;
    const submit = (command: TableCommand) => live.submit({ by: peer.person, command }, key, network);
    switch (request.type) {
      case 'active':
      case 'ping':
        return { ok: true, move: live.table.move };
      case 'threads':
      case 'posts':
      case 'markRead':
      case 'post':
      case 'revise': {
        const over = await this.#spend(UNATTENDED.includes(request.type) ? 'reads' : 'talk', peer);
        return over ? refuse(over) : threads.handle(peer, key, request);
      }
      case 'chat':
      case 'react':
      case 'watch': {
        if (request.type === 'chat' && threads.inUse)
          return this.#handle(peer, { id, request: { type: 'post', thread: TABLE_THREAD, text: request.text } });
        const refusal = await this.#talk(peer, key, request);
        return refusal ? refuse(refusal) : { ok: true, move: live.table.move };
      }
      case 'rematch': {
        const spawns = live.table.phase === 'over' && !live.table.rematch;
        const over = spawns && (await this.limiters.rematches.spend(network));
        return over ? refuse(over.refusal) : submit(request);
      }
      case 'askFor': {
        const over = await this.limiters.asks.spend(`${live.table.code} ${network}`);
        return over ? refuse({ code: 'tooManyAsks' }) : submit(request);
      }
      default:
        return submit(request);
    }
  }

  async #spend(limit: 'talk' | 'reads', { person, reservation }: Peer): Promise<Refusal<Shapes> | undefined> {
    const limiter = this.limiters[limit];
    const over =
      (await limiter.person.spend(person)) ??
      (await limiter.address.spend(`${this.context.live.table.code} ${reservation.network}`));
    return over?.refusal;
  }

  async #talk(
    peer: Peer,
    key: string,
    request: Exclude<UnstoredRequest, { type: 'ping' | 'active' }>,
  ): Promise<Refusal<Shapes> | null> {
    const { context } = this;
    const { person } = peer;
    if (context.live.table.muted.includes(person)) return { code: 'muted' };
    const over = await this.#spend('talk', peer);
    if (over) return over;
    const speaker = context.roomPresence.speakerOf(context.live, person);
    switch (request.type) {
      case 'watch':
        if (context.roomPresence.isTaken(context.live, request.name, person)) return { code: 'nameTaken' };
        context.roomPresence.rename(person, request.name);
        context.refresh();
        return null;
      case 'react':
        context.react({ ...speaker, reaction: request.reaction });
        return null;
      case 'chat':
        try {
          await context.chat.say(key, speaker, request.text);
          return null;
        } catch {
          return { code: 'notSaved' };
        }
    }
  }
}
