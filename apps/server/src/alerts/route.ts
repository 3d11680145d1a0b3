// POST /api/games/:code/alerts: a player's own alerts for one game.
import { ALERT_KINDS, type AlertsStatus, type AlertTarget, alertsBody, seatOf } from '@monster-trainer/protocol';
import type { RequestHandler } from 'express';
import { Allowance } from '../http/allowance.ts';
import type { Codes } from '../http/codes.ts';
import { HttpRefusal } from '../http/refusal.ts';
import { personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Courier } from './courier.ts';
import { isAllowed } from './hosts.ts';

export const SUBSCRIPTIONS_PER_HOUR = 60;

const hostOf = (address: string): string => new URL(address).host;

export function alertsRoute({ settings, store, catalogue }: Services, courier: Courier, codes: Codes): RequestHandler {
  const hosts = settings.ALERT_HOSTS.map(hostOf);
  const subscribing = new Allowance(SUBSCRIPTIONS_PER_HOUR, 3600, 'tooManyRequests');

  /** A first message shows the player that it works, and keeps a mistyped address from being stored. */
  async function greet(target: AlertTarget, note: { title: string; code: string; name: string }): Promise<void> {
    const host = hostOf(target.url);
    if (!isAllowed(target.url, settings.ALERT_HOSTS)) {
      const allowed = hosts.length > 0 ? `only to ${hosts.join(', ')}` : 'nowhere: its operator has not turned them on';
      throw new HttpRefusal('badRequest', `That address is at ${host}, and this server sends alerts ${allowed}.`);
    }
    if (target.channel === 'push' && !(await courier.vapid()))
      throw new HttpRefusal('badRequest', 'This server has Web Push turned off.');
    const now = Date.now();
    if (courier.heldUntil(target) > now)
      throw new HttpRefusal('unavailable', `${host} is busy. Try again in a moment.`);
    const reply = await courier.send(target, { ...note, text: 'Alerts are on.' }, now).catch(() => {
      throw new HttpRefusal('badRequest', 'The keys of that subscription cannot be used.');
    });
    if (reply.is === 'retry' || reply.is === 'unknown')
      throw new HttpRefusal('unavailable', `${host} did not answer. Try again in a moment.`);
    if (reply.is !== 'sent') throw new HttpRefusal('badRequest', `${host} turned the alert down. Check the address.`);
  }

  return async (request, response) => {
    const { token, add, remove, kinds: asked } = alertsBody.parse(request.body);
    const person = personOf(token);
    const load = async (code: string) =>
      (await store.load(code))?.table ?? Promise.reject(new HttpRefusal('noSuchGame'));
    const table = await codes.lookUp(request, load, person);
    const { code } = table;
    const seat = table.seats[seatOf(table, person) ?? ''];
    if (!seat) throw new HttpRefusal('badRequest', 'Only players can have alerts.');
    if (add) {
      await subscribing.spend(request);
      await greet(add, { title: catalogue.get(table.ruleset)?.title ?? '', code, name: seat.name });
    }
    const before = await courier.outbox.subscriptions(code, person);
    const kept = before
      .map(({ target }) => target)
      .filter(({ channel }) => channel !== remove && channel !== add?.channel);
    const targets = add ? [...kept, add] : kept;
    const kinds = asked ?? before[0]?.kinds ?? [...ALERT_KINDS];
    if (add || remove || asked) {
      const now = Date.now();
      const { alerts } = await courier.gameAt(code, now);
      const ahead = alerts.filter((alert) => alert.person === person && alert.kind === 'deadline' && alert.at > now);
      await courier.outbox.subscribe(code, person, targets, kinds, ahead);
    }
    const on = Object.fromEntries(targets.map(({ channel, url }) => [channel, hostOf(url)]));
    response.json({ hosts, pushKey: (await courier.vapid())?.publicKey ?? null, kinds, on } satisfies AlertsStatus);
  };
}
