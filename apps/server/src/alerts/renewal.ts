// POST /api/push-renewal: a browser has replaced its push subscription, which its profile and its games may share.
import { pushRenewalBody } from '@monster-trainer/protocol/table';
import type { RequestHandler } from 'express';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { isAllowed } from './hosts.ts';
import { canEncryptTo } from './requests.ts';
import { amend, subscriptionsWith } from './subscriptions.ts';

const RENEWALS_PER_HOUR = 60;

export function renewalRoute({ settings, store }: Services): RequestHandler {
  const renewing = new RateLimit(RENEWALS_PER_HOUR, 3600, 'tooManyRequests');
  return async (request, response) => {
    const { old, renewed } = pushRenewalBody.parse(request.body);
    await renewing.spend(request);
    if (!isAllowed(renewed.url, settings.ALERT_HOSTS) || !canEncryptTo(renewed.keys))
      throw new HttpRefusal('badRequest', 'This server cannot send alerts to that subscription.');
    for (const stored of await subscriptionsWith(store.db, old.keys.auth)) {
      if (stored.subscription.target.url === old.url)
        await amend(store.db, stored, { target: renewed, failure: undefined });
    }
    response.json({});
  };
}
