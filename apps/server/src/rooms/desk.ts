// Where requests arrive: each is rate-limited and parsed, then goes to the table or is dealt with here.
import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, envelope, type Messages, type Refusal } from '@monster-trainer/protocol';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { ZodError } from 'zod';
import type { Settings } from '../settings.ts';
import type { Talk } from '../table/commands.ts';
import type { LiveTable } from '../table/live.ts';
import type { Chat } from './chat.ts';
import { type Gathering, speakerOf } from './gathering.ts';
import type { Guest } from './guest.ts';

const WINDOW_SECONDS = 5;
/** Chat lines, reactions and changes of name reach everyone, so they have a tighter limit of their own. */
export const TALK_PER_WINDOW = 15;
/** The WebSocket close code for a broken rule. */
export const POLICY_VIOLATION = 1008;

export interface Limiters {
  messages: RateLimiterMemory;
  talk: RateLimiterMemory;
  /** A rematch makes a game too. */
  rematches: RateLimiterMemory;
}

export const limitersFor = (settings: Settings): Limiters => ({
  messages: new RateLimiterMemory({ points: settings.MESSAGES_PER_SECOND * WINDOW_SECONDS, duration: WINDOW_SECONDS }),
  talk: new RateLimiterMemory({ points: TALK_PER_WINDOW, duration: WINDOW_SECONDS }),
  rematches: new RateLimiterMemory({ points: settings.GAMES_PER_HOUR, duration: 3600 }),
});

const refuse = (refusal: Refusal<Shapes>): Answer<Shapes> => ({ ok: false, refusal });

/** Null if the limiter has room. */
const overLimit = (limiter: RateLimiterMemory, key: string): Promise<RateLimiterRes | null> =>
  limiter.consume(key).then(
    () => null,
    (over: RateLimiterRes) => over,
  );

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
}

export class Desk {
  constructor(
    private readonly hall: Hall,
    private readonly limiters: Limiters,
  ) {}

  async receive(guest: Guest, message: unknown): Promise<void> {
    const over = await overLimit(this.limiters.messages, guest.person);
    const { data } = envelope.safeParse(message);
    // Without an id there is nothing to answer, and a sender who ignores refusals is not worth answering.
    if (!data || (over && over.consumedPoints > 2 * this.limiters.messages.points)) {
      guest.client.leave(POLICY_VIOLATION, data ? 'Too many messages' : 'A message needs an id and a request');
      return;
    }
    const answer = over ? refuse({ code: 'tooFast', retryIn: over.msBeforeNext }) : await this.#handle(guest, data);
    // A guest who was shown out meanwhile asks again on their next socket, where the answer may be another.
    if (this.hall.gathering.holds(guest)) guest.send('answer', { id: data.id, ...answer });
  }

  async #handle(guest: Guest, { id, request: raw }: { id: string; request: unknown }): Promise<Answer<Shapes>> {
    const { live } = this.hall;
    const { data: request, error } = live.game.request.safeParse(raw);
    if (!request) return refuse(refusalFor(error));
    const key = `${guest.person}:${id}`;
    switch (request.type) {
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
        const over = spawns && (await overLimit(this.limiters.rematches, guest.reservation.network));
        if (over) return refuse({ code: 'tooFast', retryIn: over.msBeforeNext });
        return live.submit({ by: guest.person, command: request }, key);
      }
      default:
        return live.submit({ by: guest.person, command: request }, key);
    }
  }

  async #talk(guest: Guest, key: string, request: Exclude<Talk, { type: 'ping' }>): Promise<Refusal<Shapes> | null> {
    const { hall } = this;
    if (hall.live.table.muted.includes(guest.person)) return { code: 'muted' };
    const over = await overLimit(this.limiters.talk, guest.person);
    if (over) return { code: 'tooFast', retryIn: over.msBeforeNext };
    const speaker = speakerOf(hall.live, guest);
    switch (request.type) {
      case 'watch':
        guest.name = request.name;
        hall.gathering.recount();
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
