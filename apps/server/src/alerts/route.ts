// A person's own alerts: for every game of their profile, or for one game.
import {
  ALERT_KINDS,
  type AlertsChange,
  type AlertsStatus,
  alertsBody,
  type Person,
} from '@monster-trainer/protocol/table';
import { Router } from 'express';
import { type Codes, known, letIn } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { tableForAccess } from '../http/reads.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Callers } from '../profiles/callers.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import type { Database } from '../store/database.ts';
import { gameOf } from '../store/saves.ts';
import type { AlertDispatcher } from './dispatcher.ts';
import { Greeter } from './greeting.ts';
import { groupChatRoutes } from './group/routes.ts';
import { hostOf } from './hosts.ts';
import { addresseeAt, alertsAt, unworded } from './occasion.ts';
import { queueAlerts } from './outbox.ts';
import { renewalRoute } from './renewal.ts';
import {
  gameSubscriptions,
  isOn,
  profileSubscriptions,
  type Subscription,
  setGameSubscriptions,
  setProfileSubscriptions,
  unlessAll,
  wants,
} from './subscriptions.ts';

/** For each address. A change may have to read the games whose deadlines are near. */
const PROFILE_CHANGES_PER_HOUR = 300;
const GAMES_WARNED_AT_ONCE = 20;

/** `isOwn` picks the subscriptions that the change may replace or remove. They all share one list of kinds. */
function changed(before: Subscription[], change: AlertsChange, device?: string, isOwn = (_: Subscription) => true) {
  const { add, remove, kinds: asked } = change;
  const kinds = asked ? unlessAll(asked, ALERT_KINDS) : before[0]?.kinds;
  const kept = before.filter((each) => !isOwn(each) || ![remove, add?.channel].includes(each.target.channel));
  return [...kept, ...(add ? [{ target: add, device }] : [])].map((each): Subscription => ({ ...each, kinds }));
}

export function alertRoutes(
  services: Services,
  rooms: Rooms,
  dispatcher: AlertDispatcher,
  callers: Callers,
  codes: Codes,
): Router {
  const { settings, registry, store } = services;
  const greeter = new Greeter(settings.ALERT_HOSTS, dispatcher.sender);
  const profileChanges = new RateLimit(PROFILE_CHANGES_PER_HOUR, 3600, 'tooManyRequests');
  const write = (change: (db: Database) => Promise<void>) => store.db.transaction().execute(change);
  const router = Router();

  async function statusOf(own: Subscription[], kinds: Subscription['kinds']): Promise<AlertsStatus> {
    return {
      hosts: greeter.hosts,
      pushKey: (await dispatcher.sender.vapid())?.publicKey ?? null,
      kinds: ALERT_KINDS.filter((kind) => kinds?.includes(kind) ?? true),
      on: Object.fromEntries(own.filter(isOn).map(({ target }) => [target.channel, hostOf(target.url)])),
      failures: Object.fromEntries(own.flatMap(({ target, failure }) => (failure ? [[target.channel, failure]] : []))),
    };
  }

  /** A deadline's warning was raised when its month began, perhaps before there was anywhere to send it. */
  async function queueWarnings(code: string, person: Person): Promise<void> {
    const stored = await dispatcher.gameAt(code);
    if (!stored) return;
    const now = Date.now();
    const ahead = alertsAt(stored.table, stored.game.occasions, now).filter(
      (alert) => alert.person === person && alert.kind === 'deadline' && alert.at > now,
    );
    await write((db) => queueAlerts(db, code, ahead.map(unworded)));
  }

  async function queueProfileWarnings(profile: string): Promise<void> {
    const places = await callers.places.held(profile);
    const games = await store.summariesOf(places.map(({ code }) => code));
    const pressed = places.filter(({ code, person }) =>
      games.some((game) => game.code === code && game.closes && game.waitingOn.includes(person)),
    );
    for (const { code, person } of pressed.slice(0, GAMES_WARNED_AT_ONCE)) await queueWarnings(code, person);
  }

  router.post('/games/:code/alerts', async (request, response) => {
    const { token, ...change } = alertsBody.parse(request.body);
    const { table, person, device } = await codes.asCaller(request, token, async (code, caller) => ({
      table: letIn(await tableForAccess(services, rooms, request, code), caller),
      person: known(caller).person,
      device: caller?.device,
    }));
    const { code } = table;
    const name = addresseeAt(table, person);
    if (name === null) throw new HttpRefusal('badRequest', 'Only players, the host and the referee can have alerts.');
    if (change.add) {
      if (table.phase === 'over') throw new HttpRefusal('badRequest', 'The game is over, so it has no more alerts.');
      const { title } = gameOf(registry, table);
      change.add = await greeter.greet(request, change.add, { title, code, name, text: 'Alerts are on.' });
    }
    const before = (await gameSubscriptions(store.db, code, person)).map(({ subscription }) => subscription);
    const after = changed(before, change, device);
    if (change.add || change.remove || change.kinds) {
      await write((db) => setGameSubscriptions(db, code, person, after));
      await queueWarnings(code, person);
    }
    response.json(await statusOf(after, change.kinds ?? after[0]?.kinds));
  });

  router.post('/profile/alerts', async (request, response) => {
    const change = alertsBody.parse(request.body);
    const { profile, device } = known(await callers.sessionOf(request));
    const changing = change.add || change.remove || change.kinds;
    if (changing) await profileChanges.spend(request);
    const greeting = { title: 'Monster Trainer', text: 'Alerts are on, for all of your games.' };
    if (change.add) change.add = await greeter.greet(request, change.add, greeting);
    const isOwn = (each: Subscription) => each.target.channel === 'webhook' || each.device === device;
    // Another device's failure is shown only there, and one that is signed out will never ask.
    const before = (await profileSubscriptions(store.db, profile))
      .map(({ subscription }) => subscription)
      .filter((each) => isOwn(each) || each.failure !== 'signedOut');
    const after = changed(before, change, device, isOwn);
    if (changing) await write((db) => setProfileSubscriptions(db, profile, after));
    const warned = (all: Subscription[]) => all.some((each) => wants(each, 'deadline'));
    if (warned(after) && (change.add || !warned(before))) await queueProfileWarnings(profile);
    const otherDevices = after.filter((each) => !isOwn(each) && isOn(each)).length;
    response.json({ ...(await statusOf(after.filter(isOwn), after[0]?.kinds)), otherDevices } satisfies AlertsStatus);
  });

  router.post('/push-renewal', renewalRoute(services));
  return router.use(groupChatRoutes(services, rooms, greeter, callers, codes));
}
