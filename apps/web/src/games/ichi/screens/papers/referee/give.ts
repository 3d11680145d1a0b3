// Sending one of the referee's orders from a form.
import type { Order } from '@monster-trainer/engine/ichi';
import { toast } from '../../../../../ui/toasts.tsx';
import type { CampaignContext } from '../../context.ts';

/** Says so when it has gone through, since the log may be out of sight. */
export async function give(campaign: CampaignContext, order: Order, done: string): Promise<boolean> {
  const given = await campaign.order(order);
  if (given) toast(done);
  return given;
}

/** Empties a field that still holds what was sent. What has been typed since is kept. */
export const unless = (sent: string) => (latest: string) => (latest === sent ? '' : latest);
