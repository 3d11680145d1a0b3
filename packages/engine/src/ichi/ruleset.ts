// Ichi Plains as a Ruleset.

import type { Ruleset } from '../core/ruleset.ts';
import { apply } from './apply.ts';
import { yearOf } from './calendar.ts';
import { choices } from './choices.ts';
import { ALMANAC, LORE } from './content/base.ts';
import type { Pack } from './content/pack.ts';
import { withPack } from './creations/with-pack.ts';
import { rollsIn } from './events.ts';
import { isByPost } from './month/deadline.ts';
import { MAX_TRAINERS } from './options.ts';
import { askedOf } from './own-plan/view.ts';
import { lingering } from './party/gather.ts';
import { inboxCount } from './referee/inbox.ts';
import { REFEREE_ORDERS } from './referee/orders.ts';
import { dealCampaign } from './setup/deal.ts';
import type { IchiPlains } from './shapes.ts';
import { undo } from './undo.ts';
import { viewOf } from './view.ts';
import { blocking, deadlineOf, delegated, keepsHour, postpone, waitingOn } from './waiting.ts';

export const ichiPlains: Ruleset<IchiPlains> = {
  id: 'ichi-plains',
  maxSeats: MAX_TRAINERS,
  refereeOrders: REFEREE_ORDERS,
  unattended: true,
  byPost: (options, state) => isByPost(state ?? { options }),
  // A pack reaches the table only through `readPack`.
  setup: (options, seats, world, pack) =>
    dealCampaign(options, seats, world, withPack(ALMANAC, LORE, pack as Pack | undefined)),
  apply,
  aliases: ({ trainers }) =>
    Object.fromEntries(Object.values(trainers).flatMap(({ seat, name }) => (name ? [[seat, name]] : []))),
  waitingOn,
  period: ({ month }) => month,
  asked: (game) => askedOf(game, waitingOn(game)),
  awaitsReferee: (game) => inboxCount(game) > 0,
  delegated,
  lingering,
  blocking,
  undo,
  deadline: deadlineOf,
  postpone,
  keepsHour,
  view: viewOf,
  choices,
  rollsIn,
  outcome: ({ phase, champions }) =>
    phase === 'over' ? { winners: [...new Set(champions.flatMap(({ seat }) => seat ?? []))] } : null,
  // The month rises only after IPRIC, which therefore belongs to the year that it ends.
  epoch: ({ month }) => yearOf(month),
};
