// The routes of a table's chat and of a club's. Its host or owner sets it, and each member asks for their own mentions.
import {
  belongs,
  type GroupChatChange,
  type GroupChatStatus,
  groupChatBody,
  NOT_A_DISCORD_ID,
  POST_KINDS,
  readDiscordId,
} from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import { memberAt } from '../../clubs/members.ts';
import { clubIn } from '../../clubs/routes.ts';
import { type Codes, known, letIn } from '../../http/codes.ts';
import { tableForAccess } from '../../http/reads.ts';
import { HttpRefusal } from '../../http/refusal.ts';
import type { Callers } from '../../profiles/callers.ts';
import type { Rooms } from '../../rooms/rooms.ts';
import type { Services } from '../../services.ts';
import { gameOf } from '../../store/saves.ts';
import type { Greeter } from '../greeting.ts';
import { hostOf } from '../hosts.ts';
import type { AlertMessage } from '../requests.ts';
import { chatSubscription, isOn, type Subscription, unlessAll } from '../subscriptions.ts';
import { invitationTo } from './bulletins.ts';
import { clubChat, clubChatAt, deleteChat, mentionOf, setChat, setMention } from './chats.ts';

interface Access {
  chat: string;
  /** Null for a club. */
  code: string | null;
  member: string;
  /** Null for somebody who may set the webhook. */
  refusal: HttpRefusal | null;
  greeting: AlertMessage;
}

function discordIdIn(typed: string | null): string | null {
  const id = typed === null ? null : readDiscordId(typed);
  if (typed !== null && !id) throw new HttpRefusal('badRequest', NOT_A_DISCORD_ID);
  return id;
}

export function groupChatRoutes(
  services: Services,
  rooms: Rooms,
  greeter: Greeter,
  callers: Callers,
  codes: Codes,
): Router {
  const { store, registry } = services;
  const { db } = store;
  const subscriptionOf = async (chat: string) => (await chatSubscription(db, chat))?.subscription;

  async function change(request: Request, asked: GroupChatChange, access: Access): Promise<GroupChatStatus> {
    const { chat, code, member, refusal, greeting } = access;
    const { webhook, kinds } = asked;
    const setting = webhook !== undefined || kinds !== undefined;
    if (setting && refusal) throw refusal;
    const mention = asked.mention === undefined ? undefined : discordIdIn(asked.mention);
    const added =
      typeof webhook === 'string' && (await greeter.greet(request, { channel: 'webhook', url: webhook }, greeting));
    const before = webhook === null ? undefined : await subscriptionOf(chat);
    const kept = added ? { ...before, target: added, failure: undefined } : before;
    const after: Subscription | undefined = kept && kinds ? { ...kept, kinds: unlessAll(kinds, POST_KINDS) } : kept;
    if (!after && mention) throw new HttpRefusal('badRequest', 'This group has no chat to be mentioned in.');
    if (setting || mention !== undefined)
      await db.transaction().execute(async (transaction) => {
        if (setting) await (after ? setChat(transaction, chat, code, after) : deleteChat(transaction, chat));
        if (mention !== undefined) await setMention(transaction, chat, member, mention);
      });
    return {
      hosts: greeter.hosts,
      on: after && isOn(after) ? hostOf(after.target.url) : null,
      failure: after?.failure ?? null,
      kinds: POST_KINDS.filter((kind) => after?.kinds?.includes(kind) ?? true),
      maySet: !refusal,
      mention: await mentionOf(db, chat, member),
    };
  }

  return Router()
    .post('/games/:code/group-chat', async (request, response) => {
      const { token, ...asked } = groupChatBody.parse(request.body);
      const { table, person } = await codes.asCaller(request, token, async (code, caller) => ({
        table: letIn(await tableForAccess(services, rooms, request, code), caller),
        person: known(caller).person,
      }));
      if (!belongs(table, person)) throw new HttpRefusal('badRequest', 'Only the people of a table can use its chat.');
      const { code, series, rematch, lender, host } = table;
      const game = gameOf(registry, table);
      const invitation = invitationTo(table, game);
      const movedOn = rematch ? new HttpRefusal('badRequest', 'The chat has moved on to this game’s rematch.') : null;
      const status = await change(request, asked, {
        chat: series,
        code,
        member: person,
        // Hosting that is on loan does not include it.
        refusal: person === (lender ?? host) ? movedOn : new HttpRefusal('hostOnly'),
        greeting: {
          title: game.title,
          code,
          mentions: [],
          text: invitation ?? 'This table’s news will be posted here.',
        },
      });
      const club = await clubChatAt(db, code);
      const clubs = club && (await subscriptionOf(club));
      response.json({ ...status, ...(clubs && isOn(clubs) && { throughClub: true }) } satisfies GroupChatStatus);
    })
    .post('/clubs/:id/group-chat', async (request, response) => {
      const asked = groupChatBody.parse(request.body);
      const { id, club, owner } = await memberAt(db, known(await callers.sessionOf(request)).profile, clubIn(request));
      const greeting = { title: 'Monster Trainer', text: 'Your club’s tables and results will be posted here.' };
      const refusal = owner ? null : new HttpRefusal('ownerOnly');
      response.json(await change(request, asked, { chat: clubChat(club), code: null, member: id, refusal, greeting }));
    });
}
