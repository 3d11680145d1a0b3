// Where requests arrive: each is rate-limited and parsed, then goes to the table or is dealt with here.
import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, envelope, type Messages, type Refusal } from '@monster-trainer/protocol/table';
import type { ZodError } from 'zod';
import type { TableCommand, Talk } from '../table/commands.ts';
import type { LiveTable } from '../table/live.ts';
import type { Chat } from './chat.ts';
import { POLICY_VIOLATION } from './colyseus-guards.ts';
import type { Gathering } from './gathering.ts';
import type { Guest } from './guest.ts';
import type { Limiters } from './limiters.ts';

const refuse = (refusal: Refusal<Shapes>): Answer<Shapes> => ({ ok: false, refusal });

function refusalFor({ issues: [issue] }: ZodError): Refusal<Shapes> {
  if (issue?.code === 'custom' && issue.params?.limit) return { code: 'tooLong', limit: issue.params.limit };
  return { code: 'badRequest', reason: `${issue?.path.join('.') || 'request'}: ${issue?.message}` };
}

export interface Hall {
  live: LiveTable;
  chat: Chat;
  gathering: Gathering;
  react(reaction: Messages<Shapes>['reaction']): void;
  refresh(): void;
  noteActivity(guest: Guest): void;
}

export class Desk {
  constructor(
    private readonly hall: Hall,
    private readonly limiters: Limiters,
  ) {}

  async receive(guest: Guest, message: unknown): Promise<void> {
    const { person, address } = this.limiters.messages;
    // Both are asked at once, so that a person's requests stay in the order that they came.
    const [own, shared] = await Promise.all([person.spend(guest.person), address.spend(guest.reservation.network)]);
    const over = own ?? shared;
    const { data } = envelope.safeParse(message);
    // Without an id there is nothing to answer, and a sender who ignores refusals is not worth answering.
    if (!data || own?.flooding || shared?.flooding) {
      guest.client.leave(POLICY_VIOLATION, data ? 'Too many messages' : 'A message needs an id and a request');
      return;
    }
    const answer = over ? refuse(over.refusal) : await this.#handle(guest, data);
    // A guest who was shown out meanwhile asks again on their next socket, where the answer may be another.
    if (this.hall.gathering.holds(guest)) guest.send('answer', { id: data.id, ...answer });
  }

  async #handle(guest: Guest, { id, request: raw }: { id: string; request: unknown }): Promise<Answer<Shapes>> {
    const { live } = this.hall;
    const { data: request, error } = live.game.request.safeParse(raw);
    if (!request) return refuse(refusalFor(error));
    const key = `${guest.person}:${id}`;
    if (request.type !== 'ping') this.hall.noteActivity(guest);
    const { network } = guest.reservation;
    const submit = (command: TableCommand) => live.submit({ by: guest.person, command }, key, network);
    switch (request.type) {
      case 'active':
      case 'ping':
        return { ok: true, move: live.table.move };
      case 'chat':
      case 'react':
      case 'watch': {
        const refusal = await this.#talk(guest, key, request);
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

  async #talk(
    { person, reservation }: Guest,
    key: string,
    request: Exclude<Talk, { type: 'ping' | 'active' }>,
  ): Promise<Refusal<Shapes> | null> {
    const { hall } = this;
    const { talk } = this.limiters;
    if (hall.live.table.muted.includes(person)) return { code: 'muted' };
    const over =
      (await talk.person.spend(person)) ?? (await talk.address.spend(`${hall.live.table.code} ${reservation.network}`));
    if (over) return over.refusal;
    const speaker = hall.gathering.speakerOf(hall.live, person);
    switch (request.type) {
      case 'watch':
        if (hall.gathering.isTaken(hall.live, request.name, person)) return { code: 'nameTaken' };
        hall.gathering.rename(person, request.name);
        hall.refresh();
        return null;
      case 'react':
        hall.react({ ...speaker, reaction: request.reaction });
        return null;
      case 'chat':
        try {
          await hall.chat.say(key, speaker, request.text);
          return null;
        } catch {
          return { code: 'notSaved' };
        }
    }
  }
}
