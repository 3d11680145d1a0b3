// POST /api/games/:code/alerts: a player's own alerts for one game.
import {
  ALERT_KINDS,
  type AlertsStatus,
  type AlertTarget,
  alertsBody,
  NOT_AN_ADDRESS,
  readAddress,
} from '@monster-trainer/protocol/table';
import type { RequestHandler } from 'express';
import { type Codes, known, letIn } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { requesterOf } from '../http/reads.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { gameOf } from '../store/saves.ts';
import type { AlertDispatcher } from './dispatcher.ts';
import { isAllowed } from './hosts.ts';
import { addresseeAt, unworded } from './occasion.ts';
import { isOn, type Subscription } from './outbox.ts';
import type { DeliveryResult } from './post.ts';
import type { AlertMessage } from './requests.ts';

export const SUBSCRIPTIONS_PER_HOUR = 60;

const hostOf = (address: string): string => new URL(address).host;

function asTyped(target: AlertTarget): AlertTarget {
  if (target.channel === 'push') return target;
  const url = readAddress(target.url);
  if (!url) throw new HttpRefusal('badRequest', NOT_AN_ADDRESS);
  return { ...target, url };
}

function whyNotGreeted({ channel, url }: AlertTarget, is: Exclude<DeliveryResult['is'], 'sent'>): HttpRefusal {
  const host = hostOf(url);
  if (is === 'retry' || is === 'unknown')
    return new HttpRefusal('unavailable', `${host} did not answer. Try again in a moment.`);
  if (is === 'denied')
    return new HttpRefusal('unavailable', `${host} will not take alerts from this server. Tell whoever runs it.`);
  const advice = channel === 'webhook' ? 'Check the address.' : 'Try again.';
  return new HttpRefusal('badRequest', `${host} turned the alert down. ${advice}`);
}

const failuresOf = (subscriptions: Subscription[]): AlertsStatus['failures'] =>
  Object.fromEntries(subscriptions.flatMap(({ target, failure }) => (failure ? [[target.channel, failure]] : [])));

export function alertsRoute(
  { settings, reader, registry }: Services,
  dispatcher: AlertDispatcher,
  codes: Codes,
): RequestHandler {
  const { outbox, sender } = dispatcher;
  const hosts = settings.ALERT_HOSTS.map(hostOf);
  const subscribing = new RateLimit(SUBSCRIPTIONS_PER_HOUR, 3600, 'tooManyRequests');

  /** A first message shows the player that it works, and keeps a mistyped address from being stored. */
  async function greet(target: AlertTarget, message: Omit<AlertMessage, 'text'>): Promise<void> {
    const host = hostOf(target.url);
    if (!isAllowed(target.url, settings.ALERT_HOSTS)) {
      const allowed = hosts.length > 0 ? `only to ${hosts.join(', ')}` : 'nowhere: its operator has not turned them on';
      throw new HttpRefusal('badRequest', `That address is at ${host}, and this server sends alerts ${allowed}.`);
    }
    if (target.channel === 'push' && !(await sender.vapid()))
      throw new HttpRefusal('badRequest', 'This server has Web Push turned off.');
    const now = Date.now();
    if (sender.heldUntil(target) > now) throw new HttpRefusal('unavailable', `${host} is busy. Try again in a moment.`);
    const is = await sender.send(target, { ...message, text: 'Alerts are on.' }, now).catch(() => {
      throw new HttpRefusal('badRequest', 'The keys of that subscription cannot be used.');
    });
    if (is !== 'sent') throw whyNotGreeted(target, is);
  }

  return async (request, response) => {
    const { token, add: typed, remove, kinds: asked } = alertsBody.parse(request.body);
    const { table, person, device } = await codes.asCaller(request, token, async (code, caller) => ({
      table: letIn(await reader.read({ is: 'table', code }, requesterOf(request)), caller),
      person: known(caller).person,
      device: caller?.device,
    }));
    const { code } = table;
    const name = addresseeAt(table, person);
    if (name === null) throw new HttpRefusal('badRequest', 'Only players, the host and the referee can have alerts.');
    const add = typed && asTyped(typed);
    if (add) {
      if (table.phase === 'over') throw new HttpRefusal('badRequest', 'The game is over, so it has no more alerts.');
      await subscribing.spend(request);
      await greet(add, { title: gameOf(registry, table).title, code, name });
    }
    const before = await outbox.subscriptions(code, person);
    const kinds = asked ?? before[0]?.kinds ?? [...ALERT_KINDS];
    const kept = before.filter(({ target: { channel } }) => channel !== remove && channel !== add?.channel);
    const after = [...kept, ...(add ? [{ target: add, device }] : [])].map((each) => ({ ...each, kinds }));
    if (add || remove || asked) {
      const now = Date.now();
      const { alerts } = await dispatcher.gameAt(code, now);
      const ahead = alerts.filter((alert) => alert.person === person && alert.kind === 'deadline' && alert.at > now);
      await outbox.subscribe(code, person, after, ahead.map(unworded));
    }
    const on = Object.fromEntries(after.filter(isOn).map(({ target }) => [target.channel, hostOf(target.url)]));
    const pushKey = (await sender.vapid())?.publicKey ?? null;
    response.json({ hosts, pushKey, kinds, on, failures: failuresOf(after) } satisfies AlertsStatus);
  };
}
