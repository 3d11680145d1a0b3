// POST /api/push-renewal: a browser has replaced its push subscription, which every game that it follows shares.
import { pushRenewalBody } from '@monster-trainer/protocol/table';
import type { RequestHandler } from 'express';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import type { AlertDispatcher } from './dispatcher.ts';
import { isAllowed } from './hosts.ts';
import { canEncryptTo } from './requests.ts';

const RENEWALS_PER_HOUR = 60;

export function renewalRoute({ settings }: Services, { outbox }: AlertDispatcher): RequestHandler {
  const renewing = new RateLimit(RENEWALS_PER_HOUR, 3600, 'tooManyRequests');
  return async (request, response) => {
    const { old, renewed } = pushRenewalBody.parse(request.body);
    await renewing.spend(request);
    if (!isAllowed(renewed.url, settings.ALERT_HOSTS) || !canEncryptTo(renewed.keys))
      throw new HttpRefusal('badRequest', 'This server cannot send alerts to that subscription.');
    for (const { code, person, subscription } of await outbox.subscribersWith(old.keys.auth)) {
      if (subscription.target.url !== old.url) continue;
      await outbox.replace(code, person, subscription, { ...subscription, target: renewed, failure: undefined });
    }
    response.json({});
  };
}
